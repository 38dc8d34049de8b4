// Judges a pupil's labirent_cozum.txt against its maze.
import { say, sentences, type Phrase } from '../../../../core/language/phrase';
import { excerpt, Refusal } from '../../../../core/refusal';
import { breadthFirst } from '../solving/breadth-first';
import { placeOf, placeText, type Cell, type Maze } from '../maze';
import { BLOCKS, DOTS, EXERCISE } from '../reading/customs';
import type { Grid } from '../reading/grid';
import { textGrid } from '../reading/text-grid';
import { drawingOn, hasSizeOf, type Symbols } from './drawing';
import { noSolutionIn } from './no-solution';

type CellFault = 'noStart' | 'broken' | 'stray' | 'throughWall' | 'wallMoved';
export type Fault =
  CellFault | 'unreadable' | 'undecided' | 'size' | 'noWay' | 'solvable' | 'blocked' | 'longer';

export interface Verdict {
  /** Undefined for a right answer. */
  fault?: Fault;
  text: Phrase;
  /** The first bad cell. */
  cell?: Cell;
  /** The cells that the answer marks, where it has the maze's size. */
  marked: Cell[];
  /** The length of a valid way. */
  steps?: number;
  /** The file is the maze as it was handed out, with no way in it. */
  isBareMaze?: boolean;
}

/** A grid in symbols of its own has a wall, a floor, a way and two ends. */
const MOST_STRANGE_SIGNS = 5;

/** Whether it has walls of X that touch each other, with spaces between them where the exercise has O. */
const isDrawnWithCrosses = (text: string) =>
  text.includes('XXX') && /X +[Xo1]/.test(text) && !/[O0]/.test(text);

export function answerGrid(text: string, largestSide: number, own?: Symbols): Grid {
  const ownSymbols = own ? [...own.walls, ...own.floor] : [];
  // Among X, o and 1 the reader takes a space for a separator. Among # it is a cell, as a drawing needs.
  const spelled = isDrawnWithCrosses(text) ? text.replaceAll('X', '#') : text;
  return textGrid(spelled, largestSide, ['XO1', ...ownSymbols].join(' '));
}

/** Whether what was read as a grid is a line or two of words, such as "no solution". */
function isWords({ height, signs, cells }: Grid, own?: Symbols): boolean {
  const usual = [
    ...Array.from(` ${EXERCISE}${BLOCKS}${DOTS}`),
    ...(own ? [...own.walls, ...own.floor] : []),
  ];
  const strangers = signs.filter(({ symbol }) => !usual.includes(symbol));
  const share = strangers.reduce((sum, { count }) => sum + count, 0) / cells.length;
  return share > 1 / 3 && (height === 1 || strangers.length > MOST_STRANGE_SIGNS);
}

/** Made once for a maze, since its shortest way serves every answer. `own` are the symbols of the maze's file. */
export function judgeFor(maze: Maze, largestSide: number, own?: Symbols) {
  const way = breadthFirst(maze);
  const shortest = way && way.length - 1;

  function judgeGrid(grid: Grid): Verdict {
    if (!hasSizeOf(maze, grid)) {
      if (isWords(grid, own))
        return { fault: 'undecided', text: say('maze.check.words'), marked: [] };
      const [found, expected] = [grid, maze].map(({ width, height }) => `${width}×${height}`);
      return { fault: 'size', text: say('maze.check.size', { found, expected }), marked: [] };
    }
    const { marked, changed, flaw, symbols } = drawingOn(maze, grid, own);
    const at = (fault: CellFault, cell: Cell): Verdict => {
      const { x, y } = placeOf(maze, cell);
      const place = say('maze.check.place', {
        cell: placeText(maze, cell),
        row: y + 1,
        column: x + 1,
      });
      return { fault, text: say(`maze.check.${fault}`, { place }), cell, marked };
    };

    const cell = changed.at(0);
    if (cell !== undefined) return at(marked.includes(cell) ? 'throughWall' : 'wallMoved', cell);
    const isBareMaze = marked.length === 0;
    if (shortest === undefined)
      return { fault: 'blocked', text: say('maze.check.blocked'), marked, isBareMaze };
    if (isBareMaze) return { fault: 'noWay', text: say('maze.check.noWay'), marked, isBareMaze };
    if (flaw?.kind === 'undecided')
      return { fault: 'undecided', text: say('maze.check.tangled'), marked };
    if (flaw) return at(flaw.kind, flaw.cell);
    const steps = marked.length - 1;
    const length =
      steps === shortest
        ? say('maze.check.shortest', { steps })
        : say('maze.check.longer', { steps, shortest });
    const text = symbols
      ? sentences(length, say('maze.check.markedWith', { symbols: excerpt(symbols) }))
      : length;
    return { text, marked, steps };
  }

  function judge(text: string): Verdict {
    const sentence = noSolutionIn(text);
    if (sentence === undefined) return judgeGrid(answerGrid(text, largestSide, own));
    if (sentence === 'program') throw new Refusal(say('maze.check.program'));
    if (sentence === 'mentioned')
      return { fault: 'undecided', text: say('maze.check.mentioned'), marked: [] };
    return shortest === undefined
      ? { text: say('maze.check.rightlyBlocked'), marked: [] }
      : { fault: 'solvable', text: say('maze.check.solvable', { steps: shortest }), marked: [] };
  }

  return {
    shortest,
    /** `read` gives the answer's text, and may refuse. */
    check: (read: () => string): Verdict => {
      try {
        return judge(read());
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { fault: 'unreadable', text: error.phrase, marked: [] };
      }
    },
  };
}
