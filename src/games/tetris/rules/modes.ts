import type { Size } from '../../../core/limits';

/** Everything in which modes differ. Times are milliseconds, and lists go by level. */
export interface Rules extends Size {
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
}

export interface ClassicSetup extends Size {
  normalDelay: number;
  fastDelay: number;
}

export const CLASSIC_LIMITS = {
  width: { min: 3, max: 20 },
  height: { min: 4, max: 30 },
  normalDelay: { min: 20, max: 5000 },
  fastDelay: { min: 1, max: 5000 },
};

export const CLASSIC_SETUP: ClassicSetup = {
  width: 7,
  height: 10,
  normalDelay: 500,
  fastDelay: 50,
};

export function classicRules({ width, height, normalDelay, fastDelay }: ClassicSetup): Rules {
  return {
    width,
    height,
    hiddenRows: 0,
    pieces: 'dominoes',
    entry: 'anywhere',
    kicks: false,
    gravity: [normalDelay],
    fastDelay,
    clearDelay: 0,
    nextPieces: 0,
    hold: false,
    ghost: false,
    scoring: 'rows',
  };
}

/** A list's entry for a level, counted from 1. The last entry holds from there on. */
export const atLevel = (list: number[], level: number) => list[Math.min(level, list.length) - 1];
