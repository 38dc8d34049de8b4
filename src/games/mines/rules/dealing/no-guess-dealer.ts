import { clamp, range } from '../../../../core/geometry';
import { say } from '../../../../core/language/phrase';
import type { Random } from '../../../../core/random';
import { Refusal } from '../../../../core/refusal';
import { makeBoard, neighbourTable, scatterMines, type Board, type Cell } from '../board/board';
import { NO_CLUE } from '../board/view';
import { Knowledge, MINE, SAFE, UNKNOWN } from '../solver/knowledge';
import { isAsGoodAsCleared, isCleared, playByLogic } from './logic-player';
import type { BoardSpec } from './spec';

/** Work is counted in cells looked at, and not in time, so that a seed gives the same board on every machine. */
const WORK_LIMIT = 60_000_000;
const PASSES_PER_BOARD = 40;

/** On a hard board, single numbers and pairs should get stuck `stops` times. After `work`, once is enough. */
const HARD = { stops: 4, work: 10_000_000 };

/** Makes a board that needs no guess. It plays a random board by logic, and moves mines wherever it gets stuck. */
export class NoGuessDealer {
  private readonly knowledge: Knowledge;
  private readonly neighbours;
  private board!: Board;
  private readonly budget = { work: WORK_LIMIT };
  /** How many times the present pass has needed more than pairs of numbers. */
  private stops = 0;

  constructor(
    private readonly spec: BoardSpec,
    private readonly keptSafe: Cell[],
    private readonly random: Random,
  ) {
    this.knowledge = new Knowledge(spec);
    this.neighbours = neighbourTable(spec);
  }

  deal(): Board {
    const { logic } = this.spec;
    if (!this.findSolvable()) throw new Refusal(say('mines.tooDense'));
    let isGraded = logic !== 'hard' || this.harden();
    while (logic === 'medium' && isGraded && !this.needsPairs()) isGraded = this.findSolvable();
    if (!isGraded) throw new Refusal(say('mines.tooPlain'));
    return this.board;
  }

  /** A repair can make an earlier deduction invalid, so only a pass that needed no repair proves the board. */
  private findSolvable(): boolean {
    for (let pass = 0; this.budget.work > 0; pass++) {
      if (pass % PASSES_PER_BOARD === 0)
        this.board = makeBoard(
          this.spec,
          scatterMines(this.spec, this.spec.mines, this.random, this.keptSafe),
        );
      this.beginPass();
      if (this.solves()) return true;
      while (this.budget.work > 0 && this.repair() && !this.solves());
    }
    return false;
  }

  /**
   * Shuffles the mines of one small patch after another. It keeps each change that leaves the board solvable and no
   * easier.
   */
  private harden(): boolean {
    let best = { board: this.board, stops: this.stops };
    const reserve = () => (best.stops > 0 ? WORK_LIMIT - HARD.work : 0);
    while (best.stops < HARD.stops && this.budget.work > reserve()) {
      this.board = this.withNewPatch(best.board);
      this.beginPass();
      if (this.solves() && this.stops >= best.stops)
        best = { board: this.board, stops: this.stops };
    }
    this.board = best.board;
    return best.stops > 0;
  }

  private withNewPatch(board: Board): Board {
    const { width, height } = board;
    const patch = Math.min(width, height) < 12 ? 4 : 7;
    const [columns, rows] = [width, height].map((side) => {
      const from = clamp(this.random.below(side) - (patch >> 1), 0, Math.max(0, side - patch));
      return range(Math.min(side, patch)).map((step) => from + step);
    });
    const cells = rows
      .flatMap((y) => columns.map((x) => y * width + x))
      .filter((cell) => !this.keptSafe.includes(cell));
    const mines = board.mines.slice();
    this.random
      .shuffle(cells.map((cell) => mines[cell]))
      .forEach((mine, index) => (mines[cells[index]] = mine));
    return makeBoard(board, mines);
  }

  private beginPass(): void {
    this.knowledge.reset();
    this.knowledge.learn(this.keptSafe[0], SAFE, this.board.counts);
    this.budget.work -= 20 * this.board.mines.length + 1000;
    this.stops = 0;
  }

  private solves(): boolean {
    const { knowledge, board } = this;
    const { logic } = this.spec;
    if (logic === 'hard') this.stops += playByLogic(knowledge, board, this.budget);
    else if (logic === 'easy') knowledge.deduceSingly(board.counts);
    else knowledge.deduce(board.counts);
    const mayCount = logic === undefined || logic === 'hard';
    return (mayCount ? isAsGoodAsCleared : isCleared)(knowledge, board);
  }

  private needsPairs(): boolean {
    this.beginPass();
    this.knowledge.deduceSingly(this.board.counts);
    return !isAsGoodAsCleared(this.knowledge, this.board);
  }

  /** Finds up to `count` cells that pass the test, in a random order. */
  private find(count: number, test: (cell: Cell) => boolean): Cell[] {
    const cells = this.board.mines.length;
    const found: Cell[] = [];
    // A stride that has no common factor with the number of cells visits each cell once, and does not favour the
    // edges.
    let stride = 1 + this.random.below(cells);
    while (greatestCommonDivisor(stride, cells) > 1) stride++;
    for (
      let seen = 0, cell = this.random.below(cells);
      seen < cells && found.length < count;
      seen++, this.budget.work--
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
   * Returns whether this pass can go on. It cannot if a cell that was already known has changed.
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
    const isInterior = (cell: Cell) =>
      isUnknown(cell) && this.neighbours[cell].every((other) => knowledge.clues[other] === NO_CLUE);
    const anywhere = (cell: Cell) => !cells.includes(cell) && !this.keptSafe.includes(cell);
    for (const isDonor of [isInterior, anywhere]) {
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

  /** When mines wall in the unknown cells so that no number touches them, this moves one mine of the wall inside. */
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

const greatestCommonDivisor = (a: number, b: number): number =>
  b === 0 ? a : greatestCommonDivisor(b, a % b);
