// Judges a pupil's labirent_cozum.txt against its maze.
import { say, type Phrase } from '../../../../core/phrase';
import { excerpt, Refusal } from '../../../../core/refusal';
import { fold } from '../../../../core/text';
import { breadthFirst } from '../breadth-first';
import { placeOf, placeText, type Cell, type Maze } from '../maze';
import { BLOCKS, DOTS, PAIRED } from '../reading/customs';
import { cellsOf, type Grid } from '../reading/grid';
import { textGrid } from '../reading/text-grid';
import { flawOf, type Flaw } from './one-way';

type CellFault = Flaw['kind'] | 'throughWall' | 'wallMoved';
export type Fault = CellFault | 'unreadable' | 'size' | 'noWay' | 'solvable' | 'blocked' | 'longer';

export interface Verdict {
  /** Nothing for a right answer. */
  fault?: Fault;
  text: Phrase;
  /** The first bad cell. */
  cell?: Cell;
  /** The cells that the answer marks, where it has the maze's size. */
  marked: Cell[];
  /** Of a way that holds. */
  steps?: number;
}

/** In another encoding, the letters with accents may be anything. */
const NO_SOLUTION = /labirentin\s+\S{0,4}z\S{0,2}m\S{0,2}\s+yoktur/;
const LONGEST_SENTENCE_FILE = 1_000_000;

export const saysNoSolution = (text: string) =>
  NO_SOLUTION.test(fold(text.slice(0, LONGEST_SENTENCE_FILE)));

export const unreadable = ({ phrase }: Refusal): Verdict => ({
  fault: 'unreadable',
  text: phrase,
  marked: [],
});

function readAnswer(text: string, largestSide: number) {
  const grid: Grid = textGrid(text, largestSide, 'XO1');
  const among = (symbols: string) => grid.signs.filter(({ symbol }) => symbols.includes(symbol));
  const known = among(`Xx${BLOCKS}Oo0 ${DOTS}1${PAIRED}`);
  const typo = grid.signs.find((sign) => !known.includes(sign));
  if (typo) {
    const { line, column, symbol } = typo;
    throw new Refusal(
      say('input.unknownCell', { line, column, text: excerpt(symbol), allowed: 'X O 1' }),
    );
  }
  return {
    grid,
    walls: cellsOf(grid, among(`Xx${BLOCKS}`)),
    marks: cellsOf(grid, among(`1${PAIRED}`)),
  };
}

/** Made once for a maze, since its shortest way serves every answer. */
export function judgeFor(maze: Maze, largestSide: number) {
  const way = breadthFirst(maze);
  const shortest = way && way.length - 1;

  function judge(text: string): Verdict {
    if (saysNoSolution(text))
      return shortest === undefined
        ? { text: say('maze.check.rightlyBlocked'), marked: [] }
        : { fault: 'solvable', text: say('maze.check.solvable', { steps: shortest }), marked: [] };
    const { grid, walls, marks } = readAnswer(text, largestSide);
    if (grid.width !== maze.width || grid.height !== maze.height) {
      const [found, expected] = [grid, maze].map(({ width, height }) => `${width}×${height}`);
      return { fault: 'size', text: say('maze.check.size', { found, expected }), marked: [] };
    }
    const marked: Cell[] = [];
    for (let cell = marks.indexOf(1); cell >= 0; cell = marks.indexOf(1, cell + 1))
      marked.push(cell);
    const at = (fault: CellFault, cell: Cell): Verdict => {
      const { x, y } = placeOf(maze, cell);
      const place = say('maze.check.place', {
        cell: placeText(maze, cell),
        row: y + 1,
        column: x + 1,
      });
      return { fault, text: say(`maze.check.${fault}`, { place }), cell, marked };
    };

    const changed = walls.findIndex((wall, cell) => wall !== maze.walls[cell]);
    if (changed >= 0) return at(marks[changed] ? 'throughWall' : 'wallMoved', changed);
    if (shortest === undefined)
      return { fault: 'blocked', text: say('maze.check.blocked'), marked };
    if (marked.length === 0) return { fault: 'noWay', text: say('maze.check.noWay'), marked };
    const flaw = flawOf(maze, marks, marked);
    if (flaw) return at(flaw.kind, flaw.cell);
    const steps = marked.length - 1;
    const said =
      steps === shortest
        ? say('maze.check.shortest', { steps })
        : say('maze.check.longer', { steps, shortest });
    return { text: said, marked, steps };
  }

  return {
    shortest,
    /** `read` gives the answer's text, and may refuse. */
    check: (read: () => string): Verdict => {
      try {
        return judge(read());
      } catch (error) {
        if (error instanceof Refusal) return unreadable(error);
        throw error;
      }
    },
  };
}
