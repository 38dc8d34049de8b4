import { range } from '../../../core/geometry';
import { say } from '../../../core/phrase';
import type { Contest } from '../../../session/contest';
import type { Attempt } from '../../../session/formats';
import type { Ending } from '../../../session/game-rules';
import type { Host } from '../../../session/host';
import { Session } from '../../../session/session';
import { progressFormat, puzzleFormat } from '../rules/formats';
import { dailyId, puzzleOf, PUZZLES, type Puzzle } from '../rules/puzzles';
import { rerun, sunkOf } from '../rules/rerun';
import {
  afterShot,
  newRound,
  puzzlePhase,
  shotsTaken,
  starsFor,
  undone,
  type Round,
} from '../rules/round';
import { featsOf, isBankedAce } from '../rules/stickers';
import { replayOf, type ShotReplay } from './playable';
import { TurnPlay } from './turn-play';

type PuzzleGame = Round & { id: string };

const gameOn = ({ id, layout }: Puzzle): PuzzleGame => ({ ...newRound(layout), id });

/** Counted from 1. A daily table is a mirrored one, whose id names the mirror, and has no number. */
const numberOf = ({ id }: { id: string }) => PUZZLES.findIndex((puzzle) => puzzle.id === id) + 1;

const ENDINGS = { playing: undefined, solved: 'won', stuck: 'lost' } as const;

const CONTEST: Contest<PuzzleGame> = {
  measure: 'shots',
  figure: shotsTaken,
  rerun({ id, turns }) {
    const round = rerun(
      puzzleOf(id).layout,
      turns.map(({ shot }) => shot),
    );
    if (!round || !numberOf({ id: id.replace(/\/(x|y|xy)$/, '') })) return undefined;
    // The rival comes in when the player has used up as many shots.
    const shots = shotsTaken(round);
    const marks = range(shots).map((shot): [number, number] => [
      shot + 1,
      (sunkOf(round) * (shot + 1)) / shots,
    ]);
    return { game: { ...round, id }, marks };
  },
  fromStart: ({ id }) => gameOn(puzzleOf(id)),
  progress: sunkOf,
  elapsed: shotsTaken,
};

export function puzzleMode(host: Host) {
  const progress = host.stored(progressFormat, () => ({}));

  /** A table that was solved with help keeps its stars too, but fewer. */
  function keepStars(game: PuzzleGame, ending: Ending | undefined, { help }: Attempt): void {
    if (ending !== 'won') return;
    const shots = shotsTaken(game);
    const stars = starsFor(shots, puzzleOf(game.id).par, help !== undefined);
    progress.value = progressFormat.merge(progress.value, { [game.id]: { shots, stars } });
  }

  const session: Session<PuzzleGame, ShotReplay> = new Session<PuzzleGame, ShotReplay>(host, {
    format: puzzleFormat,
    fresh: (level) => gameOn(PUZZLES[(level - 1) % PUZZLES.length]),
    firstOpenLevel: () => Math.max(1, PUZZLES.findIndex(({ id }) => !progress.value[id]) + 1),
    hasBegun: ({ turns }) => turns.length > 0,
    ending: (game) => ENDINGS[puzzlePhase(game)],
    undo: {
      before: (game) => (game.turns.length > 0 ? { ...game, ...undone(game) } : undefined),
      onDone: () => play.showRest(),
    },
    isPlayingOut: () => play.isRolling.value,
    onReplaced: () => play.showRest(),
    onEnd: keepStars,
    feats: (game, isFair) => ({
      ...featsOf(progress.value),
      'billiards-bank': isFair && isBankedAce(game),
    }),
    replayOf,
    contest: CONTEST,
    daily: {
      deal: (day) => gameOn(puzzleOf(dailyId(day))),
      figure: (game, ending) =>
        ending === 'won' ? `${shotsTaken(game)}/${puzzleOf(game.id).par}` : undefined,
      isSameDeal: (game, daily) => game.id === daily.id,
    },
    older: (game) => ({
      origin: numberOf(game) ? { kind: 'level', level: numberOf(game) } : { kind: 'given' },
    }),
  });
  const play: TurnPlay = new TurnPlay(host, session, {
    round: () => session.state,
    play: (shot) => session.play({ ...session.state, ...afterShot(session.state, shot) }),
  });
  const puzzle = () => puzzleOf(session.state.id);
  const retry = () =>
    session.begin(gameOn(puzzle()), session.attempt.origin, { isQuick: true, isRetry: true });

  /** The stored solution's next shot. It holds only from where that solution left the turtles. */
  function hint(): void {
    const [{ turns }, { solution }] = [session.state, puzzle()];
    const shot = solution.at(turns.length);
    const isOnTrack = turns.every(
      ({ shot: { vx, vy } }, index) =>
        vx === solution.at(index)?.vx && vy === solution.at(index)?.vy,
    );
    if (play.isRolling.value || session.result?.isWon) return;
    if (!shot || !isOnTrack)
      return host.tell(say('billiards.hintFromStart'), {
        label: say('billiards.retry'),
        run: () => void retry().then(hint),
      });
    session.noteHelp();
    session.history.forget();
    play.shownShot.value = shot;
    host.tell(say('billiards.followHint'), {
      label: say('billiards.playIt'),
      run: () => play.shoot(shot),
    });
  }

  /** For the key that also shoots. */
  function proceed(): void {
    if (session.result?.isWon) session.proceed();
    else if (!session.isSettling.value) void retry();
  }

  return {
    ...{ session, play, progress, puzzle, retry, hint, proceed },
    number: () => numberOf(session.state),
    pick: (chosen: Puzzle) => session.beginFresh({}, numberOf(chosen)),
    starsOf: ({ id }: Puzzle) => progress.value[id]?.stars ?? 0,
  };
}

export type PuzzleMode = ReturnType<typeof puzzleMode>;
