// Reads a dropped file before its maze is known, and tells how well it fits a maze.
import type { Phrase } from '../../../../core/language/phrase';
import { orRefusal, Refusal } from '../../../../core/refusal';
import { decodeText } from '../../../../core/text/text';
import { isPicture } from '../files/file-kinds';
import { LARGEST_SIDE, type Maze } from '../maze';
import { readMaze } from '../read';
import type { Grid } from '../reading/grid';
import type { Reading } from '../reading/interpret';
import { answerGrid } from './check';
import { readDrawnAnswer, hasSizeOf, type Symbols } from './drawn-answer';
import { noSolutionIn } from './no-solution';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** What a file holds, as far as that can be told without its maze. */
export interface Contents {
  name: string;
  isPicture?: boolean;
  saysNoSolution?: boolean;
  grid?: Grid;
  /** The file read as a maze. If that fails, `refusal` says why. */
  reading?: Reading;
  refusal?: Phrase;
}

/** An answer is still meant for a maze if at most this share of the cells off its path differ. */
const MOST_CHANGED = 0.1;

export function contentsOf({ name, bytes }: NamedBytes): Contents {
  if (isPicture(bytes)) return { name, isPicture: true };
  const text = orRefusal(() => decodeText(bytes));
  if (text instanceof Refusal) return { name, refusal: text.phrase };
  const sentence = noSolutionIn(text);
  if (sentence) return { name, saysNoSolution: sentence === 'stated' };
  const reading = orRefusal(() => readMaze(text, { largestSide: LARGEST_SIDE.page }));
  if (!(reading instanceof Refusal)) return { name, reading, grid: reading.grid };
  // A file that is not a valid maze may still be an answer, with a symbol of its own for the path.
  const grid = orRefusal(() => answerGrid(text, LARGEST_SIDE.page));
  return { name, refusal: reading.phrase, grid: grid instanceof Refusal ? undefined : grid };
}

/** Tells whether a file draws a path on exactly this maze's walls, or on nearly the same. The path may be wrong. */
export function fitOf({ grid }: Contents, maze: Maze, own?: Symbols): 'exact' | 'near' | undefined {
  if (!grid || !hasSizeOf(maze, grid)) return undefined;
  const drawing = orRefusal(() => readDrawnAnswer(maze, grid, own));
  if (drawing instanceof Refusal) return undefined;
  const path = new Set(drawing.marked);
  // One or two marks are not a path. They are the ends of a maze that has the same walls.
  if (path.size < Math.min(3, maze.width + maze.height - 1)) return undefined;
  const moved = drawing.changed.filter((cell) => !path.has(cell)).length;
  if (moved === 0) return 'exact';
  return moved <= MOST_CHANGED * (maze.walls.length - path.size) ? 'near' : undefined;
}
