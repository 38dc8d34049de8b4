import { range, type Point } from '../../../../core/geometry';
import { Random } from '../../../../core/random';

import type { ModeConfig } from '../config';
import { inTheMiddle, newDeal, pieceAt } from '../pieces/deal';
import { TETROMINOES, type Piece } from '../pieces/pieces';
import { Well } from '../pieces/well';
import type { Playfield } from '../play/playfield';
import { newPlayfield } from '../play/simulation';
import { VERSUS, type VersusConfig } from '../versus/configs';

export type Pieces = ModeConfig['pieces'];

/**
 * One character for each piece. A domino is written as the number of its colour, and a square as a letter from A to F.
 */
export const SIGNS: Record<Pieces, string> = {
  dominoes: '123456ABCDEF',
  tetrominoes: TETROMINOES.join(''),
};

/** The state of a practice between two pieces. */
export interface Position {
  /** Rows from the top of the pile to the floor, with a digit for each cell. */
  pile: string[];
  queue: string;
  held: string;
  streak: number;
  lastWasHard: boolean;
  /** How many pieces in succession have scored a patch. */
  chain: number;
  /** How often the queue has been filled up. */
  refills: number;
  placed: number;
  /** How many pieces took more keys than they needed. */
  faults: number;
  isSolved: boolean;
}

/** The part of a position that a player can edit. */
export type Board = Pick<Position, 'pile' | 'queue' | 'held'>;

export const EMPTY: Position = {
  pile: [],
  queue: '',
  held: '',
  streak: 0,
  chain: 0,
  refills: 0,
  placed: 0,
  faults: 0,
  lastWasHard: false,
  isSolved: false,
};

/** The queue is refilled by this many pieces, which is one whole bag of tetrominoes. */
const REFILL = 7;

/** A closed deal draws nothing, so all of them can share one generator. */
const UNUSED_RANDOM = Random.seeded(0);

/** Practice uses the config of Versus, because the computer's advice aims at that mode's attacks. */
export function practiceConfig(pieces: Pieces, hasGravity = false): VersusConfig {
  const versus = VERSUS[pieces === 'dominoes' ? 'versus' : 'tetromino-versus'];
  const still = { gravity: [Infinity], lock: { delay: Infinity, resets: 0 } };
  return { ...versus, rubble: undefined, levelEvery: undefined, ...(!hasGravity && still) };
}

export function pieceOf(sign: string, config: ModeConfig): Piece {
  const index = SIGNS[config.pieces].indexOf(sign);
  return config.pieces === 'tetrominoes'
    ? inTheMiddle(config, TETROMINOES[index], index + 1)
    : inTheMiddle(config, index < 6 ? 'domino' : 'square', (index % 6) + 1);
}

export function signOf({ shape, colour }: Piece): string {
  if (shape !== 'domino' && shape !== 'square') return shape;
  return SIGNS.dominoes[colour - 1 + (shape === 'square' ? 6 : 0)];
}

/**
 * Refills a queue that is running short. The pieces depend only on the seed and the count, so undo does not change
 * them.
 */
export function refilled(position: Position, config: ModeConfig, seed: number): Position {
  const { queue, refills } = position;
  if (queue.length >= REFILL) return position;
  const deal = newDeal(Random.seeded(`${seed} ${refills}`));
  const more = range(REFILL).map((index) => signOf(pieceAt(deal, config, index)));
  return { ...position, queue: queue + more.join(''), refills: refills + 1 };
}

export function wellOf({ pile }: Position, config: ModeConfig): Well {
  const well = new Well(config, config.hiddenRows);
  const cells = Array.from(pile.join(''), Number);
  well.cells.set(cells, well.cells.length - cells.length);
  return well;
}

export function pileOf(well: Well): string[] {
  const { pileHeight } = well;
  return range(pileHeight).map((row) => well.row(well.height - pileHeight + row).join(''));
}

/** Whether the pile fits the well and has no full row, and the queue has only pieces of this kind. */
export function isValidBoard({ pile, queue, held }: Board, pieces: Pieces): boolean {
  const { width, height, hiddenRows } = practiceConfig(pieces);
  return (
    pile.length <= height + hiddenRows &&
    pile.every((row) => row.length === width && /^[0-8]+$/.test(row) && row.includes('0')) &&
    Array.from(queue + held).every((sign) => SIGNS[pieces].includes(sign))
  );
}

export function playfieldAt(
  position: Position,
  config: ModeConfig,
  carried?: Partial<Playfield>,
): Playfield {
  const { queue, held, streak, lastWasHard } = position;
  const pieces = Array.from(queue, (sign) => pieceOf(sign, config));
  return newPlayfield(
    config,
    { pieces, gaps: [], random: UNUSED_RANDOM, isClosed: true },
    {
      ...carried,
      streak,
      lastWasHard,
      well: wellOf(position, config),
      held: held ? pieceOf(held, config) : undefined,
    },
  );
}

/** The position that `field` began at, with the queue and the held piece as a hold has changed them. */
export function positionDuring(
  start: Position,
  { falling, held, piecesTaken }: Playfield,
): Position {
  if (!falling || !held) return start;
  const queue = signOf(falling.piece) + start.queue.slice(piecesTaken);
  return { ...start, queue, held: signOf(held) };
}

/** The pile with one cell painted. Returns undefined if that would fill a row, since no piece could then clear it. */
export function painted(position: Position, config: ModeConfig, { x, y }: Point, colour: number) {
  const well = wellOf(position, config);
  well.row(y)[x] = colour;
  return well.row(y).includes(0) ? pileOf(well) : undefined;
}
