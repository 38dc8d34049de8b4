import { range } from '../../../core/geometry';
import type { Contest } from '../../../session/legacy/contest';
import type { Attempt } from '../../../session/formats';
import type { Ending } from '../../../session/legacy/game-rules';
import type { Host } from '../../../session/host';
import { Session } from '../../../session/legacy/session';
import type { NamedTable } from '../rules/formats';
import { progressFormat, puzzleFormat } from '../rules/puzzles/formats';
import {
  difficultyOf,
  factsOf,
  gameOn,
  numberOf,
  ownId,
  startOf,
  type PuzzleGame,
} from '../rules/puzzles/puzzle-game';
import { dailyId, puzzleOf, PUZZLES, type Difficulty, type Puzzle } from '../rules/puzzles/puzzles';
import { rerun, sunkOf } from '../rules/rerun';
import {
  afterShot,
  puzzlePhase,
  scoreOf,
  shotsTaken,
  starsFor,
  undone,
} from '../rules/physics/round';
import { stickersFor, isAce, isBankedAce } from '../rules/stickers';
import { Hints } from './hints';
import type { BilliardsJobs } from './jobs';
import { replayOf, type ShotReplay } from './playable';
import { TurnPlay } from './turn-play';

const ENDINGS = { playing: undefined, solved: 'won', stuck: 'lost' } as const;

const shipped = ({ id, layout }: Puzzle) => gameOn(id, layout);
const made = (id: string, { layout, ...facts }: Omit<Puzzle, 'id'>) => gameOn(id, layout, facts);

/** Where the solver found no way, any way is as good as par. */
export const starsOfGame = (game: PuzzleGame, isHelped: boolean) =>
  starsFor(scoreOf(game), factsOf(game).par ?? scoreOf(game), isHelped);

const CONTEST: Contest<PuzzleGame> = {
  measure: 'shots',
  figure: scoreOf,
  rerun(game) {
    const start = startOf(game);
    const round = rerun(
      start.layout,
      game.turns.map(({ shot }) => shot),
    );
    if (!round || !(puzzleOf(game.id) ?? game.facts)) return undefined;
    // The rival comes in when the player has used up as many shots.
    const shots = shotsTaken(round);
    const marks = range(shots).map((shot): [number, number] => [
      shot + 1,
      (sunkOf(round) * (shot + 1)) / shots,
    ]);
    return { game: { ...start, ...round }, marks };
  },
  fromStart: startOf,
  progress: sunkOf,
  elapsed: shotsTaken,
};

export function puzzleMode(host: Host) {
  const progress = host.stored(progressFormat, () => ({}));
  const work = host.newWork<BilliardsJobs>();

  /** A table that was solved with help keeps its stars too, but fewer. A fresh one never comes again. */
  function keepStars(game: PuzzleGame, ending: Ending | undefined, { help }: Attempt): void {
    if (ending !== 'won' || difficultyOf(game)) return;
    const best = { shots: scoreOf(game), stars: starsOfGame(game, help !== undefined) };
    progress.value = progressFormat.merge(progress.value, { [game.id]: best });
  }

  async function makeDaily(day: string): Promise<PuzzleGame | undefined> {
    const id = dailyId(day);
    const mirror = puzzleOf(dailyId(day));
    if (mirror) return shipped(mirror);
    const table = await work.run('daily', day);
    return table && made(id, table);
  }

  const session: Session<PuzzleGame, ShotReplay> = new Session<PuzzleGame, ShotReplay>(host, {
    format: puzzleFormat,
    fresh: (level) => shipped(PUZZLES[(level - 1) % PUZZLES.length]),
    firstOpenLevel: () => Math.max(1, PUZZLES.findIndex(({ id }) => !progress.value[id]) + 1),
    hasBegun: ({ turns }) => turns.length > 0,
    ending: (game) => ENDINGS[puzzlePhase(game)],
    undo: {
      before: (game) => (game.turns.length > 0 ? { ...game, ...undone(game) } : undefined),
      onDone: () => play.showRest(),
    },
    isPlayingOut: () => play.isRolling.value,
    onReplaced() {
      work.cancel();
      play.showRest();
    },
    onEnd: keepStars,
    feats: (game, isFair) => ({
      ...stickersFor(progress.value),
      ...(isFair && isAce(game) && { 'billiards-ace': true }),
      'billiards-bank': isFair && isBankedAce(game),
    }),
    replayOf,
    contest: CONTEST,
    daily: {
      make: makeDaily,
      isDealOf: (game, day) => game.id === dailyId(day),
      figure: (game, ending) =>
        ending === 'won' ? `${scoreOf(game)}/${factsOf(game).par ?? '–'}` : undefined,
    },
    older: (game) => ({
      origin: numberOf(game) ? { kind: 'level', level: numberOf(game) } : { kind: 'given' },
    }),
  });
  const play: TurnPlay = new TurnPlay(host, session, {
    round: () => session.state,
    play: (shot) => session.play({ ...session.state, ...afterShot(session.state, shot) }),
  });
  const facts = () => factsOf(session.state);
  const hints = new Hints(host, work, play, {
    table: facts,
    noteHelp() {
      session.noteHelp();
      session.history.forget();
    },
    undo: () => session.history.undo(),
  });
  const retry = () =>
    session.begin(startOf(session.state), session.attempt.origin, { isQuick: true, isRetry: true });

  const beginFreshTable = (difficulty: Difficulty) =>
    host.tryLater(async () => {
      const seed = String(host.freshSeed());
      host.clearScreen();
      const table = await work.run('table', { seed, difficulty });
      if (table) await session.begin(made(`fresh/${difficulty}/${seed}`, table), { kind: 'fresh' });
    });

  /** A table from the editor or a link. One that is in play already goes on, with its new name and scenery. */
  async function receive({ name, layout, scenery = 'garden' }: NamedTable): Promise<void> {
    const id = ownId(layout);
    if (id === session.state.id && !session.isOver)
      return session.update({ ...session.state, facts: { ...facts(), name, scenery } });
    const answer = await work.run('par', layout);
    if (!answer) return;
    const { score: par, shots: solution = [] } = answer.plan ?? {};
    await session.begin(gameOn(id, layout, { name, scenery, par, solution }), { kind: 'link' });
  }

  /** One fresh table leads to another. */
  function next(): void {
    const difficulty = difficultyOf(session.state);
    if (difficulty) void beginFreshTable(difficulty);
    else session.next();
  }

  /** For the key that also shoots. */
  function proceed(): void {
    if (session.isSettling.value) return;
    if (session.result?.isWon) next();
    else void retry();
  }

  return {
    session,
    play,
    work,
    progress,
    facts,
    retry,
    next,
    proceed,
    beginFreshTable,
    receive,
    hint: async () => session.result?.isWon === true || hints.show(),
    open: () => () => work.cancel(),
    number: () => numberOf(session.state),
    pick: (chosen: Puzzle) => session.beginFresh({}, numberOf(chosen)),
    starsOf: ({ id }: { id: string }) => progress.value[id]?.stars ?? 0,
  };
}

export type PuzzleMode = ReturnType<typeof puzzleMode>;
