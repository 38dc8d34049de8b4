import type { Size } from '../../../core/limits';
import { say } from '../../../core/phrase';
import type { Random } from '../../../core/random';
import { Refusal } from '../../../core/refusal';
import { makeBoard, neighbourTable, scatterMines, type Board, type Cell } from './board';
import { Knowledge, MINE, NO_CLUE, SAFE, UNKNOWN } from './knowledge';

export const SIDE = { min: 2, max: 100 };

export interface Setup extends Size {
  mines: number;
  noGuess: boolean;
}

/** Counted in cells looked at, not in time, so that a seed gives the same answer on every machine. */
const WORK_LIMIT = 60_000_000;
const PASSES_PER_BOARD = 40;

export const leavesAnOpening = (setup: Setup, first: Cell) =>
  setup.mines < setup.width * setup.height - neighbourTable(setup)[first].length;

/** Plays a board by logic, and moves a mine or two wherever logic gets stuck. */
class Dealer {
  private readonly knowledge: Knowledge;
  private readonly neighbours;
  private board!: Board;
  private work = 0;

  constructor(
    private readonly setup: Setup,
    private readonly spared: Cell[],
    private readonly random: Random,
  ) {
    this.knowledge = new Knowledge(setup);
    this.neighbours = neighbourTable(setup);
  }

  /** A repair can undo an earlier deduction, so only a pass that needed none proves the board. */
  deal(): Board {
    for (let pass = 0; this.work < WORK_LIMIT; pass++) {
      if (pass % PASSES_PER_BOARD === 0)
        this.board = makeBoard(
          this.setup,
          scatterMines(this.setup, this.setup.mines, this.random, this.spared),
        );
      this.knowledge.forget();
      this.knowledge.learn(this.spared[0], SAFE, this.board.counts);
      this.work += 20 * this.board.mines.length + 1000;
      if (this.solves()) return this.board;
      while (this.work < WORK_LIMIT && this.repair() && !this.solves());
    }
    throw new Refusal(say('mines.tooDense'));
  }

  private solves(): boolean {
    const { knowledge } = this;
    knowledge.deduce(this.board.counts);
    const left = this.setup.mines - knowledge.knownMines;
    return left === 0 || left === knowledge.unknownCount;
  }

  /** Up to `count` cells that pass the test, from random places. */
  private find(count: number, test: (cell: Cell) => boolean): Cell[] {
    const cells = this.board.mines.length;
    const found: Cell[] = [];
    // A stride that shares no factor with the board visits every cell once, without favouring edges.
    let stride = 1 + this.random.below(cells);
    while (greatestDivisor(stride, cells) > 1) stride++;
    for (
      let seen = 0, cell = this.random.below(cells);
      seen < cells && found.length < count;
      seen++, this.work++
    ) {
      if (test(cell)) found.push(cell);
      cell = (cell + stride) % cells;
    }
    return found;
  }

  private toggle(cell: Cell): void {
    const { knowledge, board } = this;
    board.mines[cell] ^= 1;
    for (const other of this.neighbours[cell]) {
      board.counts[other] += board.mines[cell] ? 1 : -1;
      if (knowledge.clues[other] !== NO_CLUE) knowledge.reveal(other, board.counts[other]);
    }
  }

  /**
   * Makes one stuck number's unknown cells all safe or all mines, by swapping with cells elsewhere.
   * Says whether this pass can go on, which it cannot once a known cell has changed.
   */
  private repair(): boolean {
    const { knowledge, board, random } = this;
    const isUnknown = (cell: Cell) => knowledge.states[cell] === UNKNOWN;
    const changesFor = (number: Cell) =>
      Math.min(knowledge.needs(number), knowledge.unknowns[number] - knowledge.needs(number));
    const stuck = this.find(3, (cell) => knowledge.isFrontier(cell))
      .sort((a, b) => changesFor(a) - changesFor(b))
      .at(0);
    if (stuck === undefined) return this.breakIn();
    const cells = knowledge.unknownAround(stuck);
    const majority = 2 * knowledge.needs(stuck) - cells.length;
    const wanted = majority === 0 ? random.below(2) : Number(majority > 0);
    const isInland = (cell: Cell) =>
      isUnknown(cell) && this.neighbours[cell].every((other) => knowledge.clues[other] === NO_CLUE);
    const anywhere = (cell: Cell) => !cells.includes(cell) && !this.spared.includes(cell);
    for (const isDonor of [isInland, anywhere]) {
      for (const value of [wanted, 1 - wanted]) {
        const changed = cells.filter((cell) => board.mines[cell] !== value);
        const donors = this.find(
          changed.length,
          (cell) => board.mines[cell] === value && isDonor(cell),
        );
        if (donors.length < changed.length) continue;
        for (const cell of [...changed, ...donors]) this.toggle(cell);
        return donors.every(isUnknown);
      }
    }
    return false;
  }

  /** No number touches the unknown cells, as mines wall them in: one of the wall moves inside. */
  private breakIn(): boolean {
    const { knowledge, board, neighbours } = this;
    const touches = (cell: Cell, state: number) =>
      neighbours[cell].some((other) => knowledge.states[other] === state);
    const wall = this.find(
      1,
      (cell) => knowledge.states[cell] === MINE && touches(cell, UNKNOWN) && touches(cell, SAFE),
    );
    const inside = this.find(1, (cell) => knowledge.states[cell] === UNKNOWN && !board.mines[cell]);
    if (wall.length > 0) for (const cell of [...wall, ...inside]) this.toggle(cell);
    return false;
  }
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** The first cell is safe, and opens an area if the mines leave room. Refuses where no-guess is out of reach. */
export function deal(setup: Setup, first: Cell, random: Random): Board {
  const spared = leavesAnOpening(setup, first) ? [first, ...neighbourTable(setup)[first]] : [first];
  if (setup.noGuess) return new Dealer(setup, spared, random).deal();
  return makeBoard(setup, scatterMines(setup, setup.mines, random, spared));
}
