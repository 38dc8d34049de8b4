import { computed, effect, untracked } from '@preact/signals';
import { say } from '../../../core/phrase';
import type { Unbind } from '../../../core/unbind';
import type { Host } from '../../../session/host';
import { Session } from '../../../session/session';
import type { Strength } from '../rules/computer';
import { matchFormat } from '../rules/formats';
import { newMatch, playShot, winnerOf, type Match } from '../rules/match';
import type { ComputerJobs } from './jobs';
import { replayOf, type ShotReplay } from './playable';
import { TurnPlay } from './turn-play';

/** The computer shows its aim for this long, so that its shot can be followed. */
const AIMING_TIME = 650;

type MatchGame = Match & { opponent: Strength | 'friend' };

export function matchMode(host: Host) {
  const computer = host.newWork<ComputerJobs>();
  const session: Session<MatchGame, ShotReplay> = new Session<MatchGame, ShotReplay>(host, {
    format: matchFormat,
    fresh: (_level, previous) => ({
      ...newMatch(previous && winnerOf(previous) === 'blue' ? 'yellow' : 'blue'),
      opponent: previous?.opponent ?? 'weak',
    }),
    hasBegun: ({ turns }) => turns.length > 0,
    ending(match) {
      const winner = winnerOf(match);
      return winner && (winner === 'yellow' && match.opponent !== 'friend' ? 'lost' : 'won');
    },
    isPlayingOut: () => play.isRolling.value,
    onReplaced: () => play.showRest(),
    feats: (match, isFair) => ({
      'billiards-match': isFair && match.opponent === 'strong' && winnerOf(match) === 'blue',
    }),
    replayOf,
  });
  const isPlayersTurn = () => session.state.opponent === 'friend' || session.state.turn === 'blue';
  const play: TurnPlay = new TurnPlay(host, session, {
    round: () => session.state,
    play: (shot) => session.play({ ...session.state, ...playShot(session.state, shot) }),
    mayShoot: () => !session.isOver && isPlayersTurn(),
  });

  function takeComputersTurn(match: MatchGame, strength: Strength): Unbind {
    let stopAiming: Unbind | undefined;
    const aimAndShoot = async () => {
      const shot = await computer.run('shot', {
        match: { ...match, turns: [] },
        strength,
        seed: host.freshSeed(),
      });
      if (!shot) return;
      play.shownShot.value = shot;
      stopAiming = host.after(AIMING_TIME, () => play.shoot(shot));
    };
    void host.tryLater(aimAndShoot, {
      label: say('common.retry'),
      run: () => session.play({ ...match }),
    });
    return () => {
      computer.cancel();
      stopAiming?.();
      play.shownShot.value = undefined;
    };
  }

  const awaitingComputer = computed(() =>
    isPlayersTurn() || play.isRolling.value || session.replay.value || session.isOver
      ? undefined
      : session.state,
  );

  const open = () =>
    effect(() => {
      const match = awaitingComputer.value;
      return untracked(() =>
        match && match.opponent !== 'friend' ? takeComputersTurn(match, match.opponent) : undefined,
      );
    });

  /** A match has one opponent from the break on, so that its result means what it says. */
  function setOpponent(opponent: MatchGame['opponent']): void {
    if (session.state.turns.length === 0) session.update({ ...session.state, opponent });
    else void session.begin({ ...newMatch('blue'), opponent }, { kind: 'fresh' });
  }

  return { session, play, open, setOpponent };
}

export type MatchMode = ReturnType<typeof matchMode>;
