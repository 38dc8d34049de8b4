import type { Size } from '../../../core/limits';

/**
 * The rows of rubble that a clear sends. The index of a list is the number of cleared rows, unless it says otherwise.
 */
export interface Attack {
  rows: number[];
  miniSpin: number[];
  spin: number[];
  backToBack: number;
  /** The index is the length of the combo. */
  combo: number[];
  /** A perfect clear sends this instead of the sum of everything else, if this is more. */
  perfect: number;
  /** The index is the number of cells by which a patch is larger than the smallest one that scores. */
  patch: number[];
  plainRow: number;
}

/** Everything in which modes differ. Times are in milliseconds, and a list of times has an entry for each level. */
export interface ModeConfig extends Size {
  hiddenRows: number;
  pieces: 'dominoes' | 'tetrominoes';
  /** Whether a piece enters in a random column and orientation, or always in the middle. */
  entry: 'anywhere' | 'middle';
  kicks: boolean;
  /** The time that a piece takes to fall one row. */
  gravity: number[];
  /** The time for one row after the `fast` key, for the rest of that piece. Only the school exercise has it. */
  fastDelay?: number;
  /** The lock delay, and how often a move may renew it. Without it, a piece locks when it is due to fall and cannot. */
  lock?: { delay: number; resets: number };
  /** The time between clearing a row and the entry of the next piece. */
  clearDelay: number;
  nextPieces: number;
  hold: boolean;
  ghost: boolean;
  scoring: 'rows' | 'colours' | 'spins';
  /** The level at which the game begins, if that is not 1. */
  firstLevel?: number;
  levelEvery?: { rows: number } | { time: number };
  /** The time between two rows of rubble. */
  rubble?: number[];
  goal?: { rows: number } | { time: number };
  /** The points for leaving the well empty. The index is the number of cleared rows. */
  perfectClear?: number[];
  /** In a dig, this many rows of rubble lie in the well at a time. Only rows with rubble count towards the goal. */
  dig?: number;
  attack?: Attack;
}

/** A game ends when it reaches this time or has placed this many pieces, so that it can always be stored. */
export const LONGEST_GAME = { hours: 12, time: 12 * 60 * 60 * 1000, pieces: 500_000 };

/** A sprint notes its time after every so many rows. */
export const SPLIT_ROWS = 10;

/** A list's entry for a level, counted from 1. The last entry is used for all higher levels. */
export const atLevel = (list: number[], level: number) => list[Math.min(level, list.length) - 1];

const MODERN = {
  entry: 'middle',
  kicks: true,
  lock: { delay: 500, resets: 15 },
  hold: true,
  ghost: true,
} as const;

export const DOMINO_CONFIG: ModeConfig = {
  ...MODERN,
  width: 8,
  height: 16,
  hiddenRows: 2,
  pieces: 'dominoes',
  gravity: [900],
  clearDelay: 0,
  nextPieces: 3,
  scoring: 'colours',
  perfectClear: [0, 100, 200],
};

export const TETROMINO_CONFIG: ModeConfig = {
  ...MODERN,
  width: 10,
  height: 20,
  hiddenRows: 20,
  pieces: 'tetrominoes',
  gravity: [1000],
  clearDelay: 0,
  nextPieces: 5,
  scoring: 'spins',
  perfectClear: [0, 800, 1200, 1800, 2000],
};

/** Whether the goal is a number of rows. Such a game, a dig included, is played against the clock. */
export const isSprint = ({ goal }: ModeConfig) => goal !== undefined && 'rows' in goal;
