// Judges a pupil's labirent_cozum.txt against its maze.
import { say, sentences } from '../../../../core/language/phrase';
import { excerpt, orRefusal, Refusal } from '../../../../core/refusal';
import { breadthFirst } from '../solving/breadth-first';
import { positionOf, positionText, type Cell, type Maze } from '../maze';
import { BLOCKS, DOTS, EXERCISE } from '../reading/conventions';
import type { Grid } from '../reading/grid';
import { textGrid } from '../reading/text/text-grid';
import { readDrawnAnswer, hasSizeOf, type Symbols } from './drawn-answer';
import { failure, type CellFault, type Verdict } from './verdict';
import { noSolutionIn } from './no-solution';

/** A real grid needs at most this many unusual symbols: a wall, a floor, a path and two ends. */
const MOST_UNUSUAL_GLYPHS = 5;

/** Whether it has walls of X that touch each other, with spaces between them where the exercise has O. */
const isDrawnWithCrosses = (text: string) =>
  text.includes('XXX') && /X +[Xo1]/.test(text) && !/[O0]/.test(text);

export function answerGrid(text: string, largestSide: number, own?: Symbols): Grid {
  const ownSymbols = own ? [...own.walls, ...own.floor] : [];
  // The reader takes a space among X, o and 1 for a separator. Among # it is a cell, which such a drawing needs.
  const spelled = isDrawnWithCrosses(text) ? text.replaceAll('X', '#') : text;
  return textGrid(spelled, largestSide, ['XO1', ...ownSymbols].join(' '));
}

/** Whether what was read as a grid is a line or two of words, such as "no solution". */
function isWords({ height, glyphs, cells }: Grid, own?: Symbols): boolean {
  const usual = [
    ...Array.from(` ${EXERCISE}${BLOCKS}${DOTS}`),
    ...(own ? [...own.walls, ...own.floor] : []),
  ];
  const unusual = glyphs.filter(({ symbol }) => !usual.includes(symbol));
  const share = unusual.reduce((sum, { count }) => sum + count, 0) / cells.length;
  return share > 1 / 3 && (height === 1 || unusual.length > MOST_UNUSUAL_GLYPHS);
}

/**
 * Makes the judge for one maze, whose shortest path is then found only once for all answers. `own` are the symbols of
 * the maze's file.
 */
export function judgeFor(maze: Maze, largestSide: number, own?: Symbols) {
  const path = breadthFirst(maze);
  const shortest = path && path.length - 1;

  function judgeGrid(grid: Grid): Verdict {
    if (!hasSizeOf(maze, grid)) {
      if (isWords(grid, own)) return failure('undecided', say('maze.check.words'));
      const [found, expected] = [grid, maze].map(({ width, height }) => `${width}×${height}`);
      return failure('size', say('maze.check.size', { found, expected }));
    }
    const { marked, changed, pathFault, symbols } = readDrawnAnswer(maze, grid, own);
    const at = (fault: CellFault, cell: Cell): Verdict => {
      const { x, y } = positionOf(maze, cell);
      const place = say('maze.check.place', {
        cell: positionText(maze, cell),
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
    if (pathFault?.kind === 'undecided')
      return { fault: 'undecided', text: say('maze.check.tangled'), marked };
    if (pathFault) return at(pathFault.kind, pathFault.cell);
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
    if (sentence === 'mentioned') return failure('undecided', say('maze.check.mentioned'));
    return shortest === undefined
      ? { text: say('maze.check.rightlyBlocked'), marked: [] }
      : failure('solvable', say('maze.check.solvable', { steps: shortest }));
  }

  return {
    shortest,
    /** `read` returns the answer's text. If it throws a `Refusal`, the answer is unreadable. */
    check: (read: () => string): Verdict => {
      const verdict = orRefusal(() => judge(read()));
      return verdict instanceof Refusal ? failure('unreadable', verdict.phrase) : verdict;
    },
  };
}
