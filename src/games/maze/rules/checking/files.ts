// The files that a teacher has dropped: what each holds by itself, and the verdicts on them.
import type { Phrase } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import { decodeText } from '../../../../core/text/text';
import { isPicture } from '../files/file-kinds';
import { LARGEST_SIDE, type Maze } from '../maze';
import { readMaze } from '../read';
import type { Grid } from '../reading/grid';
import type { Reading } from '../reading/legend';
import { answerGrid, judgeFor, type Verdict } from './check';
import { drawingOn, hasSizeOf, type Symbols } from './drawing';
import { noSolutionIn } from './no-solution';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** What can be told of a file before its maze is known. */
export interface Contents {
  name: string;
  isPicture?: boolean;
  saysNoSolution?: boolean;
  grid?: Grid;
  /** The file as a maze, or else why it is none. */
  reading?: Reading;
  refusal?: Phrase;
}

export interface Report {
  shortest?: number;
  answers: { name: string; verdict: Verdict }[];
}

/** Of the cells beside its way, an answer may have this share wrong and still be meant for the maze. */
const MOST_CHANGED = 0.1;

function orRefusal<Result>(read: () => Result): Result | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function contentsOf({ name, bytes }: NamedBytes): Contents {
  if (isPicture(bytes)) return { name, isPicture: true };
  const text = orRefusal(() => decodeText(bytes));
  if (text instanceof Refusal) return { name, refusal: text.phrase };
  const sentence = noSolutionIn(text);
  if (sentence) return { name, saysNoSolution: sentence === 'stated' };
  const reading = orRefusal(() => readMaze(text, { largestSide: LARGEST_SIDE.page }));
  if (!(reading instanceof Refusal)) return { name, reading, grid: reading.grid };
  // A file that is no maze by itself may still be an answer, with a symbol of its own for the way.
  const grid = orRefusal(() => answerGrid(text, LARGEST_SIDE.page));
  return { name, refusal: reading.phrase, grid: grid instanceof Refusal ? undefined : grid };
}

/** Whether a file draws a way on this maze's walls, or nearly on them. The way may be wrong. */
export function fitOf({ grid }: Contents, maze: Maze, own?: Symbols): 'exact' | 'near' | undefined {
  if (!grid || !hasSizeOf(maze, grid)) return undefined;
  const drawing = orRefusal(() => drawingOn(maze, grid, own));
  if (drawing instanceof Refusal) return undefined;
  const way = new Set(drawing.marked);
  // A mark or two that are out of place belong to a maze with other ends.
  if (way.size < Math.min(3, maze.width + maze.height - 1)) return undefined;
  const moved = drawing.changed.filter((cell) => !way.has(cell)).length;
  if (moved === 0) return 'exact';
  return moved <= MOST_CHANGED * (maze.walls.length - way.size) ? 'near' : undefined;
}

export function reportOn(files: NamedBytes[], maze: Maze, own?: Symbols): Report {
  const { check, shortest } = judgeFor(maze, LARGEST_SIDE.page, own);
  const answers = files.map(({ name, bytes }) => ({
    name,
    verdict: check(() => decodeText(bytes)),
  }));
  return { shortest, answers };
}
