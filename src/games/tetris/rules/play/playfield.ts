import type { Point } from '../../../../core/geometry';
import type { ModeConfig } from '../config';
import type { Deal } from '../pieces/deal';
import type { Piece } from '../pieces/pieces';
import type { Well } from '../pieces/well';

/**
 * `down` moves the piece one row, for a dragging finger. The actions that are named in `Handling` change that setting,
 * so that a replay has the same handling. A replay stores each action as its index, so only add to the end.
 */
export const ACTIONS = [
  'left',
  'right',
  'turn',
  'fast',
  'turnBack',
  'soft',
  'drop',
  'hold',
  'down',
  'repeatDelay',
  'repeatRate',
  'softRate',
  'flip',
  'dropGuard',
] as const;

export type Action = (typeof ACTIONS)[number];

export interface Input {
  action: Action;
  /**
   * 1 for a press and 0 for a release, or the milliseconds of a handling setting. A press of left or right adds
   * the milliseconds for which the key was down before the game took it, as in a countdown.
   */
  value: number;
}

/** How held keys repeat, in milliseconds. A rate of 0 moves the piece all the way at once. */
export interface Handling {
  repeatDelay: number;
  repeatRate: number;
  softRate: number;
  /** A hard drop is ignored for this long after a piece has locked by itself, since it was meant for that piece. */
  dropGuard: number;
}

export const HANDLING = ['repeatDelay', 'repeatRate', 'softRate', 'dropGuard'] as const;

export const isHandling = (action: Action): action is keyof Handling =>
  HANDLING.some((setting) => setting === action);

export type Spin = 'none' | 'mini' | 'full';

/** What one piece earned. */
export interface Award {
  points: number;
  spin: Spin;
  combo: number;
  backToBack: boolean;
  /** Areas of one colour that were large enough to score. */
  patches: Point[][];
  plainRows: number;
  isPerfect: boolean;
  /** The rows of rubble that it sends, before any of them cancel incoming rubble. */
  attack: number;
}

export type PlayfieldEvent =
  | { kind: 'shift' | 'turn' | 'hold' | 'level' | 'rubble' | 'end' }
  | { kind: 'send'; rows: number }
  | {
      kind: 'land';
      piece: Piece;
      dropped: number;
      rows: { y: number; colours: number[] }[];
      award: Award;
    };

export type Landing = Extract<PlayfieldEvent, { kind: 'land' }>;

/** The piece in play. */
export interface Falling {
  piece: Piece;
  /** The piece as it was dealt. It comes back from hold in this position. */
  dealt: Piece;
  /** The milliseconds since it last fell a row. */
  sinceFall: number;
  /** The milliseconds of the lock delay that have passed. */
  resting: number;
  /** How often the lock delay has been renewed since the piece reached its `lowest` row. */
  resets: number;
  lowest: number;
  fast: boolean;
  /** Which kick its last move used, if that move was a turn. */
  kick?: number;
}

/** One player's well, pieces and figures. It is the state of a solo game, and a match has two. */
export interface Playfield {
  config: ModeConfig;
  deal: Deal;

  well: Well;
  time: number;
  phase: 'playing' | 'lost' | 'finished';
  /** It is undefined between two pieces. */
  falling?: Falling;
  entersAt: number;
  /** The presses made between two pieces. They are applied to the next piece. */
  waiting: Action[];
  held?: Piece;
  mayHold: boolean;
  handling: Handling;
  /** The directions whose keys are down. The last one wins. */
  directions: ('left' | 'right')[];
  /** The milliseconds for which that direction has been held. */
  charge: number;
  softDropping: boolean;
  piecesTaken: number;
  piecesPlaced: number;
  rubbleRows: number;
  /** The time at which the next row of rubble is due. */
  rubbleAt: number;
  score: number;
  rows: number;
  level: number;
  /** The times at which a sprint reached 10 rows, 20 rows, and so on. */
  splits: number[];
  /** How many pieces in succession have cleared a row. */
  streak: number;
  /** Whether the last clear was four rows or a T-spin. Another one then scores as back to back. */
  lastWasHard: boolean;
  /** When a piece last locked by itself. */
  lockedAt: number;
  /** Rubble from the other well, oldest first. It does not rise before it is due. */
  incoming: { rows: number; due: number }[];
  /** The attacks that have not yet been delivered to the other well. */
  outgoing: number[];
  attackMade: number;
  /** The best that any one piece has done. Stickers are given for these. */
  highlights: { rows: number; spinRows: number; plainRows: number; combo: number };
  events: PlayfieldEvent[];
}
