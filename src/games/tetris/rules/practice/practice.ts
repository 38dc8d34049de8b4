import { EMPTY, refilled, rulesFor, type Pieces, type Position } from './position';
import { setUpNamed, type SetUpId } from './set-ups';

/** A position with those before and after it, for undo and redo. */
export interface Practice {
  pieces: Pieces;
  /** Without one, the queue never runs out. */
  setUp?: SetUpId;
  seed: number;
  positions: Position[];
  at: number;
}

export const MOST_POSITIONS = 200;
export const LONGEST_QUEUE = 250;

export const PRACTICES = { practice: 'dominoes', 'tetromino-practice': 'tetrominoes' } as const;

export type PracticeId = keyof typeof PRACTICES;

export const practiceIdOf = ({ pieces }: Practice): PracticeId =>
  pieces === 'dominoes' ? 'practice' : 'tetromino-practice';

export const positionOf = ({ positions, at }: Practice) => positions[at];

export const freePractice = (pieces: Pieces, seed: number, positions = [EMPTY]): Practice => ({
  pieces,
  seed,
  at: 0,
  positions: positions.map((position) => refilled(position, rulesFor(pieces), seed)),
});

export const practiceOf = (pieces: Pieces, setUp: SetUpId): Practice => ({
  pieces,
  setUp,
  seed: 0,
  at: 0,
  positions: [setUpNamed(setUp).start],
});

/** What had been undone is dropped. */
export function withNext(practice: Practice, position: Position): Practice {
  const { pieces, setUp, seed, at } = practice;
  const next = setUp ? position : refilled(position, rulesFor(pieces), seed);
  const positions = [...practice.positions.slice(0, at + 1), next].slice(-MOST_POSITIONS);
  return { ...practice, positions, at: positions.length - 1 };
}

/** In place of the position on show, and so no step of undo. */
export const withInstead = (practice: Practice, position: Position): Practice => ({
  ...practice,
  positions: practice.positions.map((each, at) => (at === practice.at ? position : each)),
});

/** Nothing past either end. */
export const turnedTo = (practice: Practice, at: number) =>
  at >= 0 && at < practice.positions.length ? { ...practice, at } : undefined;
