import type { Size } from '../../../../core/limits';
import type { Cell } from '../board/board';
import { NO_CLUE, type BoardView } from '../board/view';

export const UNKNOWN = 0;
export const SAFE = 1;
export const MINE = 2;

/**
 * Two numbers that share cells. `more` needs so many more mines than `fewer` that the cells which only it touches are
 * all `mines`. The cells which only `fewer` touches are then `safe`.
 */
export interface Pair {
  more: Cell;
  fewer: Cell;
  mines: Cell[];
  safe: Cell[];
}

// A set of neighbours is a 3×3 block of bits, in rows of 8 bits. A shift then lines up the sets of two nearby cells.
const AROUND = 0b111_00000101_00000111;
const OPPOSITE = 18;

const LISTS = ['states', 'clues', 'unknowns', 'minesAround', 'unknownBits', 'inPairs'] as const;

const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);
const shifted = (bits: number, by: number) => (by >= 0 ? bits << by : bits >>> -by);

/**
 * What follows from single numbers and from pairs. It queues the numbers whose neighbours have changed, so that it
 * never scans the whole board.
 */
export class Knowledge {
  readonly states: Uint8Array;
  readonly clues: Int8Array;
  /** How many of each cell's neighbours are unknown, and how many are known mines. */
  readonly unknowns: Uint8Array;
  private readonly minesAround: Uint8Array;
  private readonly unknownBits: Int32Array;
  private readonly neighbourBits: Int32Array;
  private readonly offsets: Int32Array;
  private readonly width: number;
  private singles: Cell[] = [];
  private pairs: Cell[] = [];
  private readonly inPairs: Uint8Array;
  unknownCount = 0;
  knownMines = 0;

  constructor({ width, height }: Size) {
    const cells = width * height;
    this.width = width;
    this.states = new Uint8Array(cells);
    this.unknowns = new Uint8Array(cells);
    this.minesAround = new Uint8Array(cells);
    this.inPairs = new Uint8Array(cells);
    this.clues = new Int8Array(cells);
    this.unknownBits = new Int32Array(cells);
    this.neighbourBits = new Int32Array(cells);
    this.offsets = new Int32Array(OPPOSITE + 1).map(
      (_, bit) => ((bit >> 3) - 1) * width + (bit & 7) - 1,
    );
    for (let y = 0, cell = 0; y < height; y++) {
      const row = AROUND & (y === 0 ? ~0b111 : -1) & (y === height - 1 ? 0xffff : -1);
      for (let x = 0; x < width; x++)
        this.neighbourBits[cell++] =
          row & (x === 0 ? ~0x010101 : -1) & (x === width - 1 ? ~0x040404 : -1);
    }
    this.reset();
  }

  static of(view: BoardView): Knowledge {
    const knowledge = new Knowledge(view);
    for (let cell = 0; cell < view.clues.length; cell++)
      if (view.clues[cell] !== NO_CLUE) knowledge.settle(cell, SAFE);
    for (let cell = 0; cell < view.clues.length; cell++)
      if (view.clues[cell] !== NO_CLUE) knowledge.reveal(cell, view.clues[cell]);
    return knowledge;
  }

  /** Copies all that another instance knows. Their boards must be of the same size. */
  copyFrom(other: Knowledge): this {
    for (const list of LISTS) this[list].set(other[list]);
    this.singles = [...other.singles];
    this.pairs = [...other.pairs];
    this.unknownCount = other.unknownCount;
    this.knownMines = other.knownMines;
    return this;
  }

  reset(): void {
    for (const list of [this.states, this.minesAround, this.inPairs]) list.fill(0);
    this.clues.fill(NO_CLUE);
    this.unknownBits.set(this.neighbourBits);
    for (let cell = 0; cell < this.unknowns.length; cell++)
      this.unknowns[cell] = countBits(this.neighbourBits[cell]);
    this.singles.length = this.pairs.length = this.knownMines = 0;
    this.unknownCount = this.states.length;
  }

  /** How many more mines a number needs. */
  needs(cell: Cell): number {
    return this.clues[cell] - this.minesAround[cell];
  }

  isFrontier(cell: Cell): boolean {
    return this.clues[cell] !== NO_CLUE && this.unknowns[cell] > 0;
  }

  unknownAround(cell: Cell): Cell[] {
    return this.cellsOf(cell, this.unknownBits[cell]);
  }

  settle(cell: Cell, state: number): void {
    this.states[cell] = state;
    this.unknownCount--;
    const isMine = state === MINE ? 1 : 0;
    this.knownMines += isMine;
    for (let bits = this.neighbourBits[cell]; bits !== 0; bits &= bits - 1) {
      const bit = lowestBit(bits);
      const other = cell + this.offsets[bit];
      this.unknownBits[other] ^= 1 << (OPPOSITE - bit);
      this.unknowns[other]--;
      this.minesAround[other] += isMine;
      if (this.clues[other] !== NO_CLUE) this.enqueue(other);
    }
  }

  reveal(cell: Cell, clue: number): void {
    this.clues[cell] = clue;
    this.enqueue(cell);
  }

  /** What one number proves about all its unknown neighbours: `SAFE`, `MINE` or `UNKNOWN`. */
  verdictOf(cell: Cell): number {
    if (!this.isFrontier(cell)) return UNKNOWN;
    const needs = this.needs(cell);
    return needs === 0 ? SAFE : needs === this.unknowns[cell] ? MINE : UNKNOWN;
  }

  pairWith(cell: Cell): Pair | undefined {
    if (!this.isFrontier(cell)) return undefined;
    const bits = this.unknownBits[cell];
    const needs = this.needs(cell);
    for (let dy = -2; dy <= 2; dy++) {
      for (let dx = -2; dx <= 2; dx++) {
        const other = cell + dy * this.width + dx;
        if (other === cell || other < 0 || other >= this.clues.length || !this.isFrontier(other))
          continue;
        const shared = bits & shifted(this.unknownBits[other], 8 * dy + dx);
        if (shared === 0) continue;
        const common = countBits(shared);
        const own = this.unknowns[cell] - common;
        const theirs = this.unknowns[other] - common;
        const surplus = needs - this.needs(other);
        if (own + theirs === 0 || (surplus !== own && -surplus !== theirs)) continue;
        const ownCells = this.cellsOf(cell, bits ^ shared);
        const theirCells = this.cellsOf(
          other,
          this.unknownBits[other] ^ shifted(shared, -8 * dy - dx),
        );
        return surplus === own
          ? { more: cell, fewer: other, mines: ownCells, safe: theirCells }
          : { more: other, fewer: cell, mines: theirCells, safe: ownCells };
      }
    }
    return undefined;
  }

  /** Settles every cell that single numbers prove. If the board's `counts` are given, safe cells are opened too. */
  deduceSingly(counts?: Uint8Array): void {
    for (let single; (single = this.singles.pop()) !== undefined;) {
      const verdict = this.verdictOf(single);
      while (verdict !== UNKNOWN && this.unknownBits[single] !== 0)
        this.learn(single + this.offsets[lowestBit(this.unknownBits[single])], verdict, counts);
    }
  }

  /** As `deduceSingly`, but it also uses pairs of numbers. */
  deduce(counts?: Uint8Array): void {
    for (;;) {
      this.deduceSingly(counts);
      const cell = this.pairs.pop();
      if (cell === undefined) return;
      this.inPairs[cell] = 0;
      const pair = this.pairWith(cell);
      if (!pair) continue;
      for (const mine of pair.mines) this.learn(mine, MINE);
      for (const safe of pair.safe) this.learn(safe, SAFE, counts);
      this.enqueue(cell);
    }
  }

  learn(cell: Cell, state: number, counts?: Uint8Array): void {
    if (this.states[cell] !== UNKNOWN) return;
    this.settle(cell, state);
    if (counts && state === SAFE) this.reveal(cell, counts[cell]);
  }

  private enqueue(cell: Cell): void {
    if (this.unknowns[cell] === 0) return;
    const needs = this.needs(cell);
    if (needs === 0 || needs === this.unknowns[cell]) {
      this.singles.push(cell);
    } else if (!this.inPairs[cell]) {
      this.inPairs[cell] = 1;
      this.pairs.push(cell);
    }
  }

  private cellsOf(cell: Cell, set: number): Cell[] {
    const cells = [];
    for (let bits = set; bits !== 0; bits &= bits - 1)
      cells.push(cell + this.offsets[lowestBit(bits)]);
    return cells;
  }
}

function countBits(bits: number): number {
  const rows = bits - ((bits >> 1) & 0x030303) - ((bits >> 2) & 0x010101);
  return (rows + (rows >> 8) + (rows >> 16)) & 15;
}
