import { computed, effect, untracked } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import { together, type Unbind } from '../../../core/unbind';
import type { Host } from '../../../session/host';
import type { OpenedFile } from '../../../session/files';
import { Session } from '../../../session/legacy/session';
import type { Strength } from '../rules/match/computer';
import { newMatch, playShot, winnerOf, type Side, type Venue } from '../rules/match/match';
import { matchFormat, type MatchGame } from '../rules/match/formats';
import { LARGEST_FILE } from '../rules/classic/obd';
import type { BilliardsJobs } from './jobs';
import { LinkMatches } from './link-matches';
import { replayOf, type ShotReplay } from './playable';
import { TurnPlay } from './turn-play';

/** The computer shows its aim for this long, so that its shot can be followed. */
const AIMING_TIME = 650;

type Opponent = MatchGame['opponent'];

/** Nothing where both sides are played on this device. */
export const ownSideOf = ({ opponent, link }: MatchGame): Side | undefined =>
  opponent === 'friend' ? undefined : (link?.side ?? 'blue');

const robotOf = ({ opponent }: MatchGame) =>
  opponent === 'friend' || opponent === 'link' ? undefined : opponent;

export function matchMode(host: Host) {
  const computer = host.newWork<BilliardsJobs>();

  /** Whoever begins a match by link is Blue, and breaks. */
  function gameAgainst(opponent: Opponent, venue?: Venue, first: Side = 'blue'): MatchGame {
    if (opponent !== 'link') return { ...newMatch(first, venue), opponent };
    const id = `${host.date()}${Math.abs(host.freshSeed()) % 1e9}`;
    return { ...newMatch('blue', venue), opponent, link: { id, side: 'blue' } };
  }

  const session: Session<MatchGame, ShotReplay> = new Session<MatchGame, ShotReplay>(host, {
    format: matchFormat,
    fresh: (_level, previous) =>
      gameAgainst(
        previous?.opponent ?? 'weak',
        previous,
        previous && winnerOf(previous) === 'blue' ? 'yellow' : 'blue',
      ),
    hasBegun: ({ turns }) => turns.length > 0,
    // A match by link stays in its list.
    hasWork: (match) => match.turns.length > 0 && !winnerOf(match) && !match.link,
    ending(match) {
      const winner = winnerOf(match);
      return winner && (winner === (ownSideOf(match) ?? winner) ? 'won' : 'lost');
    },
    isPlayingOut: () => play.isRolling.value || links.isCatchingUp,
    staysBeside: (match) => links.isAnotherMatch(match),
    onReplaced: () => play.showRest(),
    feats: (match, isFair) => ({
      'billiards-match': isFair && match.opponent === 'strong' && winnerOf(match) === 'blue',
    }),
    replayOf,
  });
  const links: LinkMatches = new LinkMatches(host, session);
  const isPlayersTurn = () =>
    session.state.turn === (ownSideOf(session.state) ?? session.state.turn);
  const play: TurnPlay = new TurnPlay(host, session, {
    round: () => session.state,
    play(shot) {
      session.play(playShot(session.state, shot));
      links.note(session.state);
    },
    mayShoot: ({ coat }) => coat === 'green' && !session.isOver && isPlayersTurn(),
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

  const answerAsRobot = () =>
    effect(() => {
      const match = awaitingComputer.value;
      const robot = match && robotOf(match);
      return untracked(() => robot && takeComputersTurn(match, robot));
    });

  /** A match has one opponent and one table from the break on, so that its result means what it says. */
  function setUp({
    opponent = session.state.opponent,
    ...venue
  }: Partial<Venue & { opponent: Opponent }>): void {
    const game = gameAgainst(opponent, { ...session.state, ...venue });
    if (session.state.turns.length === 0) session.swap(game);
    else void session.begin(game, { kind: 'fresh' });
  }

  return {
    session,
    play,
    links,
    setUp,
    open: () => together(answerAsRobot(), links.followStore()),
    files: { maxBytes: LARGEST_FILE, open: (file: OpenedFile) => links.open(file) },
  };
}

export type MatchMode = ReturnType<typeof matchMode>;
