import { clamp, range } from '../../../../core/geometry';
import type { Size } from '../../../../core/limits';
import { say } from '../../../../core/language/phrase';
import type { Random } from '../../../../core/random';
import { Refusal } from '../../../../core/refusal';
import { makeBoard, neighbourTable, scatterMines, type Board, type Cell } from '../board/board';
import { isAsGoodAsCleared, isCleared, playByLogic, type Grade } from './grades';
import { Knowledge, MINE, NO_CLUE, SAFE, UNKNOWN } from '../solver/knowledge';

/** What the player asks the dealer for. */
export interface BoardSpec extends Size {
  mines: number;
  noGuess: boolean;
  /** Only with `noGuess`. Without it, a board has whatever logic it happens to need. */
  logic?: Grade;
}

/** Counted in cells looked at, not in time, so that a seed gives the same answer on every machine. */
const WORK_LIMIT = 60_000_000;
const PASSES_PER_BOARD = 40;

/** A hard board is to stop single numbers and pairs so often. Past this work, fewer stops will do. */
const HARD = { stops: 4, work: 10_000_000 };

export const leavesAnOpening = (spec: BoardSpec, first: Cell) =>
  spec.mines < spec.width * spec.height - neighbourTable(spec)[first].length;

/** Plays a board by logic, and moves a mine or two wherever logic gets stuck. */
class Dealer {
  private readonly knowledge: Knowledge;
  private readonly neighbours;
  private board!: Board;
  private readonly budget = { work: WORK_LIMIT };
  /** How often the present pass has needed more than pairs. */
  private stops = 0;

  constructor(
    private readonly spec: BoardSpec,
    private readonly spared: Cell[],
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

  /** A repair can undo an earlier deduction, so only a pass that needed none proves the board. */
  private findSolvable(): boolean {
    for (let pass = 0; this.budget.work > 0; pass++) {
      if (pass % PASSES_PER_BOARD === 0)
        this.board = makeBoard(
          this.spec,
          scatterMines(this.spec, this.spec.mines, this.random, this.spared),
        );
      this.beginPass();
      if (this.solves()) return true;
      while (this.budget.work > 0 && this.repair() && !this.solves());
    }
    return false;
  }

  /** Deals one patch after another again, and keeps each that leaves the board solvable and no easier. */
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
      .filter((cell) => !this.spared.includes(cell));
    const mines = board.mines.slice();
    this.random
      .shuffle(cells.map((cell) => mines[cell]))
      .forEach((mine, index) => (mines[cells[index]] = mine));
    return makeBoard(board, mines);
  }

  private beginPass(): void {
    this.knowledge.forget();
    this.knowledge.learn(this.spared[0], SAFE, this.board.counts);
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
export function deal(spec: BoardSpec, first: Cell, random: Random): Board {
  const spared = leavesAnOpening(spec, first) ? [first, ...neighbourTable(spec)[first]] : [first];
  if (spec.noGuess) return new Dealer(spec, spared, random).deal();
  return makeBoard(spec, scatterMines(spec, spec.mines, random, spared));
}
