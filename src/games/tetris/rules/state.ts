import type { Point } from '../../../core/geometry';
import type { Deal } from './deal';
import type { Rules } from './modes';
import type { Piece } from './pieces';
import type { Well } from './well';

/** `down` is one row, for a finger. The last three set the handling, so that a replay has it too. */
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
] as const;

export type Action = (typeof ACTIONS)[number];

export interface Input {
  time: number;
  action: Action;
  /** 1 for a press and 0 for a release, or the milliseconds of a handling setting. */
  value: number;
}

/** Milliseconds. A rate of 0 is instant. */
export interface Handling {
  repeatDelay: number;
  repeatRate: number;
  softRate: number;
}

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
}

export type GameEvent =
  | { kind: 'shift' | 'turn' | 'hold' | 'level' | 'rubble' | 'end' }
  | {
      kind: 'land';
      piece: Piece;
      dropped: number;
      rows: { y: number; colours: number[] }[];
      award: Award;
    };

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

export interface Game {
  rules: Rules;
  deal: Deal;
  inputs: Input[];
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
  onEvent?: (event: GameEvent) => void;
}
