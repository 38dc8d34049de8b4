import { listOf, say, type Phrase } from '../../../../core/language/phrase';
import { cellName, type Cell } from '../board/board';
import { SAFE, type View } from '../solver/knowledge';

/** One short sentence of a hint, with what is drawn for it. */
export interface Step {
  text: Phrase;
  /** The first is circled, and the second of a pair boxed. */
  numbers: Cell[];
  isPair?: boolean;
  /** The cells that are shaded in the first number's colour, and in the second's. */
  shades: Cell[][];
  /** Cells that an earlier step has proved to be mines, and to be safe. */
  mines: Cell[];
  spared: Cell[];
  /** What would hold under a supposition that is about to be refuted. None of it is proved. */
  supposed?: { mines: Cell[]; safe: Cell[] };
  /** What this step settles. */
  finding?: { cells: Cell[]; verdict: number };
  /** A cell that is opened without proof. */
  guess?: Cell;
}

export const NO_DRAWING = { numbers: [], shades: [], mines: [], spared: [] };

export const namesOf = (view: View, cells: Cell[]) =>
  listOf([...cells].sort((a, b) => a - b).map((cell) => cellName(view, cell)));

/** Speaks of cells by name, up to `mostNamed` at a time, and else by how they are drawn. */
export class Naming {
  constructor(
    private readonly view: View,
    private readonly mostNamed: number,
  ) {}

  of(cells: Cell[]): Phrase | undefined {
    return this.mostNamed > 0 && cells.length <= this.mostNamed
      ? namesOf(this.view, cells)
      : undefined;
  }

  asked(cell: Cell): Phrase {
    return this.of([cell]) ?? say('mines.hint.askedCell');
  }

  /** The first two numbers. */
  numbers(cells: Cell[]): Phrase[] {
    return cells.slice(0, 2).map((number, index) => {
      const clue = this.view.clues[number];
      const cell = this.of([number]);
      return cell
        ? say('mines.hint.number', { clue, cell })
        : say(index === 0 ? 'mines.hint.circled' : 'mines.hint.boxed', { clue });
    });
  }

  finding({ cells, verdict }: NonNullable<Step['finding']>): Phrase {
    const names = this.of(cells);
    const count = cells.length;
    return names
      ? say(verdict === SAFE ? 'mines.hint.safe' : 'mines.hint.mined', { cells: names, count })
      : say(verdict === SAFE ? 'mines.hint.markedSafe' : 'mines.hint.markedMined', { count });
  }
}
