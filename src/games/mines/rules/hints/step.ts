import { say, type Phrase } from '../../../../core/language/phrase';
import { cellListOf, type Cell } from '../board/board';
import type { BoardView } from '../board/view';
import { SAFE } from '../solver/knowledge';

/** One short sentence of a hint, with what is drawn for it. */
export interface HintStep {
  text: Phrase;
  /** These numbers are circled. If `isPair` is true, the second one is boxed instead. */
  numbers: Cell[];
  isPair?: boolean;
  /** The cells that are shaded in the first number's colour, and in the second's. */
  shades: Cell[][];
  /** Cells that an earlier step has proved to be mines, and to be safe. */
  mines: Cell[];
  knownSafe: Cell[];
  /** What would follow from a supposition that is about to be disproved. None of it is proved. */
  supposed?: { mines: Cell[]; safe: Cell[] };
  /** What this step proves. */
  finding?: { cells: Cell[]; verdict: number };
  /** A cell that is opened without proof. */
  guess?: Cell;
}

export const NO_DRAWING = { numbers: [], shades: [], mines: [], knownSafe: [] };

/** Refers to cells by name if there are at most `mostNamed` of them, and otherwise by how they are drawn. */
export class CellNamer {
  constructor(
    private readonly view: BoardView,
    private readonly mostNamed: number,
  ) {}

  of(cells: Cell[]): Phrase | undefined {
    return this.mostNamed > 0 && cells.length <= this.mostNamed
      ? cellListOf(this.view, cells)
      : undefined;
  }

  asked(cell: Cell): Phrase {
    return this.of([cell]) ?? say('mines.hint.askedCell');
  }

  /** The words for the first two of these numbers. */
  numbers(cells: Cell[]): Phrase[] {
    return cells.slice(0, 2).map((number, index) => {
      const clue = this.view.clues[number];
      const cell = this.of([number]);
      return cell
        ? say('mines.hint.number', { clue, cell })
        : say(index === 0 ? 'mines.hint.circled' : 'mines.hint.boxed', { clue });
    });
  }

  finding({ cells, verdict }: NonNullable<HintStep['finding']>): Phrase {
    const names = this.of(cells);
    const count = cells.length;
    return names
      ? say(verdict === SAFE ? 'mines.hint.safe' : 'mines.hint.mined', { cells: names, count })
      : say(verdict === SAFE ? 'mines.hint.markedSafe' : 'mines.hint.markedMined', { count });
  }
}
