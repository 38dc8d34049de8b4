import type { Point } from '../../../../core/geometry';
import type { ModeConfig } from '../config';
import type { Deal } from '../pieces/deal';
import type { Piece } from '../pieces/pieces';
import type { Well } from '../pieces/well';

/**
 * `down` is one row, for a finger. Those that `Handling` names set it, so that a replay has it too.
 * A replay stores an action's place in this list.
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

/** Milliseconds. A rate of 0 is instant. */
export interface Handling {
  repeatDelay: number;
  repeatRate: number;
  softRate: number;
  /** For so long after a piece has locked by itself, a hard drop is taken to have been meant for that one. */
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
  /** Rows of rubble, before any are cancelled. */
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
  /** As it was dealt, which is how it comes back from hold. */
  dealt: Piece;
  sinceFall: number;
  resting: number;
  resets: number;
  lowest: number;
  fast: boolean;
  /** Which kick its last move used, if that move was a turn. */
  kick?: number;
}

export interface Playfield {
  config: ModeConfig;
  deal: Deal;

  well: Well;
  time: number;
  phase: 'playing' | 'lost' | 'finished';
  /** Nothing between two pieces. */
  falling?: Falling;
  entersAt: number;
  /** What was pressed between two pieces. */
  waiting: Action[];
  held?: Piece;
  mayHold: boolean;
  handling: Handling;
  /** The directions whose keys are down. The last one wins. */
  directions: ('left' | 'right')[];
  charge: number;
  softDropping: boolean;
  piecesTaken: number;
  piecesPlaced: number;
  rubbleRows: number;
  rubbleAt: number;
  score: number;
  rows: number;
  level: number;
  /** Pieces in a row that have cleared something. */
  streak: number;
  lastWasHard: boolean;
  /** When a piece last locked by itself. */
  lockedAt: number;
  /** Rubble from the other well, oldest first. It does not rise before it is due. */
  incoming: { rows: number; due: number }[];
  /** The attacks that the other well has yet to be told of. */
  outgoing: number[];
  attackMade: number;
  /** The best that any one piece has done. Stickers are given for these. */
  highlights: { rows: number; spinRows: number; plainRows: number; combo: number };
  events: PlayfieldEvent[];
}
