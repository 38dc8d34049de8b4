// The files that a teacher has dropped: what each holds by itself, and the verdicts on them.
import type { Phrase } from '../../../../core/phrase';
import { Refusal } from '../../../../core/refusal';
import { decodeText } from '../../../../core/text';
import { isPicture } from '../file-kinds';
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

export function contentsOf({ name, bytes }: NamedBytes): Contents {
  if (isPicture(bytes)) return { name, isPicture: true };
  const contents: Contents = { name };
  try {
    const text = decodeText(bytes);
    if (noSolutionIn(text) === 'stated') return { name, saysNoSolution: true };
    contents.grid = answerGrid(text, LARGEST_SIDE.page);
    contents.reading = readMaze(text, { largestSide: LARGEST_SIDE.page });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    contents.refusal = error.phrase;
  }
  return contents;
}

/** Whether a file draws a way on this maze's walls, or nearly on them. The way may be wrong. */
export function fitOf({ grid }: Contents, maze: Maze, own?: Symbols): 'exact' | 'near' | undefined {
  if (!grid || !hasSizeOf(maze, grid)) return undefined;
  try {
    const { marked, changed } = drawingOn(maze, grid, own);
    // A mark or two that are out of place belong to a maze with other ends.
    if (marked.length < Math.min(3, maze.width + maze.height - 1)) return undefined;
    const way = new Set(marked);
    const moved = changed.filter((cell) => !way.has(cell)).length;
    if (moved === 0) return 'exact';
    return moved <= MOST_CHANGED * (maze.walls.length - way.size) ? 'near' : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function reportOn(files: NamedBytes[], maze: Maze, own?: Symbols): Report {
  const { check, shortest } = judgeFor(maze, LARGEST_SIDE.page, own);
  const answers = files.map(({ name, bytes }) => ({
    name,
    verdict: check(() => decodeText(bytes)),
  }));
  return { shortest, answers };
}
