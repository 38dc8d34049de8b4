import type { Size } from '../../../core/limits';

/** How many rows of rubble a clear sends. Lists go by the rows cleared, and the combo's by its length. */
export interface Attack {
  rows: number[];
  miniSpin: number[];
  spin: number[];
  backToBack: number;
  combo: number[];
  /** In place of all else, if it is more. */
  perfect: number;
  /** By the cells of a patch, from the smallest that scores. */
  patch: number[];
  plainRow: number;
}

/** Everything in which modes differ. Times are milliseconds, and lists go by level. */
export interface ModeConfig extends Size {
  hiddenRows: number;
  pieces: 'dominoes' | 'tetrominoes';
  /** A random column and orientation, or the middle. */
  entry: 'anywhere' | 'middle';
  kicks: boolean;
  /** The time that a piece takes to fall one row. */
  gravity: number[];
  /** What `fast` sets that time to, for one piece. */
  fastDelay?: number;
  /** Without it, a piece stops the moment it is due to fall and cannot. */
  lock?: { delay: number; resets: number };
  /** The gap between a cleared row and the next piece. */
  clearDelay: number;
  nextPieces: number;
  hold: boolean;
  ghost: boolean;
  scoring: 'rows' | 'colours' | 'spins';
  levelEvery?: { rows: number } | { time: number };
  /** The time between two rows of rubble. */
  rubble?: number[];
  goal?: { rows: number } | { time: number };
  /** The points for leaving the well empty, by the rows cleared. */
  perfectClear?: number[];
  /** So many rows of rubble lie in the well at a time, and only they count as rows. */
  dig?: number;
  attack?: Attack;
}

export const LONGEST_GAME = { hours: 12, time: 12 * 60 * 60 * 1000 };

/** A list's entry for a level, counted from 1. The last entry holds from there on. */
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
