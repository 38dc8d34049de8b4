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
  /** The points for leaving the well empty, by the rows cleared. */
  perfectClear?: number[];
  /** So many rows of rubble lie in the well at a time, and only they count as rows. */
  dig?: number;
  attack?: Attack;
}

export interface ClassicSetup extends Size {
  normalDelay: number;
  fastDelay: number;
}

export const LONGEST_GAME = { hours: 12, time: 12 * 60 * 60 * 1000 };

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

const MODERN = {
  entry: 'middle',
  kicks: true,
  lock: { delay: 500, resets: 15 },
  hold: true,
  ghost: true,
} as const;

export const DOMINOES: Rules = {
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

export const TETROMINOES: Rules = {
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

const SPRINT = { goal: { rows: 40 } };
const ATTACK = { goal: { time: 120_000 } };

export const DIG_DEPTHS = [10, 18, 100];
const DIG = { goal: { rows: DIG_DEPTHS[0] } };

const DOMINO_GRAVITY = [
  900, 760, 640, 540, 450, 380, 330, 290, 255, 225, 200, 180, 160, 145, 130, 118, 106, 95, 85, 75,
  65, 55, 45, 35,
];
const TETROMINO_GRAVITY = [
  1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 2, 1,
];

export const MODES = {
  marathon: {
    ...DOMINOES,
    gravity: DOMINO_GRAVITY,
    clearDelay: 100,
    levelEvery: { time: 30_000 },
    rubble: [
      15_000, 12_000, 10_000, 9000, 8600, 8300, 8000, 7700, 7400, 7100, 6800, 6500, 6200, 5900,
      5600, 5300, 5000, 4600, 4200, 3800, 3400, 3000, 2600, 2200, 1800, 1400, 1000,
    ],
  },
  'domino-sprint': { ...DOMINOES, ...SPRINT },
  'domino-attack': { ...DOMINOES, ...ATTACK, gravity: DOMINO_GRAVITY, levelEvery: { rows: 10 } },
  tetromino: {
    ...TETROMINOES,
    gravity: TETROMINO_GRAVITY,
    clearDelay: 100,
    levelEvery: { rows: 10 },
  },
  'tetromino-sprint': { ...TETROMINOES, ...SPRINT },
  'tetromino-attack': {
    ...TETROMINOES,
    ...ATTACK,
    gravity: TETROMINO_GRAVITY,
    levelEvery: { rows: 10 },
  },
  dig: { ...DOMINOES, ...DIG, dig: 7 },
  'tetromino-dig': { ...TETROMINOES, ...DIG, dig: 9 },
} satisfies Record<string, Rules>;

export type ModeId = keyof typeof MODES;

/** What a mode is played with and for. It stays the same when the mode is retuned. */
export function kindOf({ pieces, scoring, goal, dig }: Rules): string {
  return [pieces, scoring, Object.keys(goal ?? {}), dig !== undefined].join();
}

/** The mode that a game with these rules was played in. */
export const modeOfRules = (rules: Rules) =>
  (Object.keys(MODES) as ModeId[]).find((id) => kindOf(MODES[id]) === kindOf(rules)) ?? 'classic';

/** Nothing unless it is a dig. */
export const depthOf = ({ dig, goal }: Rules) =>
  dig && goal && 'rows' in goal ? goal.rows : undefined;

export const withDepth = (rules: Rules, rows?: number): Rules =>
  rules.dig && rows && DIG_DEPTHS.includes(rows) ? { ...rules, goal: { rows } } : rules;

export const sizeKey = ({ width, height }: Size) => `${width}x${height}`;

/** Dig has records and replays for each depth, and the school exercise records for each size of its well. */
export function recordKey(id: string, rules: Rules): string {
  if (id === 'classic') return `${id}:${sizeKey(rules)}`;
  return depthOf(rules) ? `${id}:${depthOf(rules)}` : id;
}
