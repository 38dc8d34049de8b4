// Runs a student's program on one maze.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldCase } from '../../core/text/text';
import { MAZE_FILE, SOLUTION_FILE, writeMaze } from '../../games/maze/rules/files/write';
import { markOf, type Mark, type Task } from '../../games/maze/rules/marking/marks';
import { withScratchCopy, type Listing } from '../programs/folder';
import { runWithLimits } from '../programs/limited-run';
import type { CommandLine } from '../programs/program';
import { errorsOf, judgeRun } from './judge-run';

export interface RunOptions {
  command: CommandLine;
  seconds: number;
}

export interface TimedMark extends Mark {
  milliseconds: number;
  /** The last lines of the program's error output. */
  errors: string[];
}

const ERROR_LINES = 8;

export function runOnMaze(
  listing: Listing,
  task: Task,
  { command, seconds }: RunOptions,
): Promise<TimedMark> {
  // An answer from an earlier run is not copied, so that it cannot pass for this run's.
  const entries = listing.entries.filter(
    ({ path }) => ![MAZE_FILE, SOLUTION_FILE].includes(foldCase(path[0])),
  );
  return withScratchCopy({ ...listing, entries }, async (folder) => {
    writeFileSync(join(folder, MAZE_FILE), writeMaze(task.maze));
    const namesBefore = entries.map(({ path }) => path[0]);
    const run = {
      ...(await runWithLimits(command, folder, seconds)),
      folder,
      namesBefore,
      seconds,
    };
    return {
      ...markOf(task, judgeRun(task, run)),
      milliseconds: run.milliseconds,
      errors: errorsOf(run).slice(-ERROR_LINES),
    };
  });
}
