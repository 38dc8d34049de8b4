// Sorts the files that a teacher has dropped into a maze and its answers, and judges those.
import { sameBytes } from '../../../../core/bytes';
import { Refusal } from '../../../../core/refusal';
import { decodeText } from '../../../../core/text';
import { LARGEST_SIDE, type Maze } from '../maze';
import { readMaze } from '../read';
import type { Reading } from '../reading/legend';
import { isExercise } from '../reading/walls';

import { judgeFor, saysNoSolution, type Verdict } from './check';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

export interface Report {
  maze: Maze;
  /** Where the maze is from. An answer's own cannot show whether its walls were changed. */
  source: { kind: 'screen' | 'answer' } | { kind: 'file'; name: string };
  shortest?: number;
  answers: { name: string; verdict: Verdict }[];
}

/** Of an answer's cells, so many have to agree with the maze on the screen for it to be that maze's. */
const LIKENESS = 0.9;

const isSolved = ({ grid }: Reading) =>
  isExercise(grid) && grid.signs.some(({ symbol }) => symbol === '1');

/** Nothing for a file that is no maze by itself. */
function readingOf({ bytes }: NamedBytes): Reading | 'noSolution' | undefined {
  try {
    const text = decodeText(bytes);
    return saysNoSolution(text) ? 'noSolution' : readMaze(text, { largestSide: LARGEST_SIDE.page });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function isAnswerTo(maze: Maze, { maze: own, grid }: Reading): boolean {
  if (own.width !== maze.width || own.height !== maze.height) return false;
  const way = grid.signs.findIndex(({ symbol }) => symbol === '1');
  const unmarked = grid.cells.length - grid.signs[way].count;
  const differing = own.walls.filter(
    (wall, cell) => grid.cells[cell] !== way && wall !== maze.walls[cell],
  );
  return differing.length <= (1 - LIKENESS) * unmarked;
}

function reportOn(maze: Maze, source: Report['source'], files: NamedBytes[]): Report {
  const { check, shortest } = judgeFor(maze, LARGEST_SIDE.page);
  const answers = files.map(({ name, bytes }) => ({
    name,
    verdict: check(() => decodeText(bytes)),
  }));
  return { maze, source, shortest, answers };
}

/** Nothing if it is one file, and no answer. */
export function checkFiles(files: NamedBytes[], onScreen: Maze): Report | undefined {
  if (files.length === 1) {
    const reading = readingOf(files[0]);
    if (!reading || (reading !== 'noSolution' && !isSolved(reading))) return undefined;
    return reading === 'noSolution' || isAnswerTo(onScreen, reading)
      ? reportOn(onScreen, { kind: 'screen' }, files)
      : reportOn(reading.maze, { kind: 'answer' }, files);
  }
  const isNamed = ({ name }: NamedBytes) =>
    /^(maze|labirent|labirintus|bludisko)\.\w+$/i.test(name);
  for (const file of [...files.filter(isNamed), ...files.filter((each) => !isNamed(each))]) {
    const reading = readingOf(file);
    if (typeof reading !== 'object' || reading.doubt || isSolved(reading)) continue;
    // A pupil may have handed the maze back as it was.
    if (!isNamed(file) && sameBytes(reading.maze.walls, onScreen.walls)) break;
    return reportOn(
      reading.maze,
      { kind: 'file', name: file.name },
      files.filter((each) => each !== file),
    );
  }
  return reportOn(onScreen, { kind: 'screen' }, files);
}
