// Runs every student's program on every maze, as many at a time as the machine has cores.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { range } from '../../core/geometry';
import { say } from '../../core/language/phrase';
import { orRefusal, Refusal } from '../../core/refusal';
import { failure } from '../../games/maze/rules/checking/verdict';
import type { Folder } from '../../games/maze/rules/marking/class-folder';
import { markOf, type Mark, type Row, type Task } from '../../games/maze/rules/marking/marks';
import type { Listing } from '../programs/folder';
import { listingFor, noteOnMissingFile } from './find-program';
import { runOnMaze, type RunOptions } from './maze-run';

interface ClassOptions extends RunOptions {
  command: string;
  /** Is called for each student in turn, as soon as their row and all rows above it are complete. */
  onRow(row: Row): void;
}

/** Whatever keeps one student's program from running goes into their row, and the others are still marked. */
async function markOn(
  listing: Listing | Refusal,
  task: Task,
  options: ClassOptions,
): Promise<Mark> {
  try {
    if (listing instanceof Refusal) throw listing;
    if (listing.entries.length === 0)
      return markOf(task, failure('missing', say('marking.emptyFolder')));
    const { verdict, errors } = await runOnMaze(listing, task, options);
    const note = verdict.fault === 'crashed' && noteOnMissingFile(listing, options.command, errors);
    if (note) return markOf(task, failure('missing', note));
    // No picture is drawn for a class, and the cells of its paths would take much memory.
    return markOf(task, { ...verdict, marked: [] });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return markOf(task, failure('unreadable', error.phrase));
  }
}

export async function runClass(
  root: string,
  students: Folder[],
  tasks: Task[],
  options: ClassOptions,
): Promise<Row[]> {
  const rows = students.map(({ name }): Row => ({ student: name, marks: [] }));
  const left = students.map(() => tasks.length);
  let reported = 0;
  function* allRuns() {
    for (const [row, { name, problem }] of students.entries()) {
      const listing = problem
        ? new Refusal(problem)
        : orRefusal(() => listingFor(join(root, name), options.command));
      for (const column of tasks.keys()) yield { row, column, listing };
    }
  }
  // The workers share one iterator, so each run is taken once.
  const runs = allRuns();
  async function work(): Promise<void> {
    for (const { row, column, listing } of runs) {
      rows[row].marks[column] = await markOn(listing, tasks[column], options);
      left[row]--;
      while (left.at(reported) === 0) options.onRow(rows[reported++]);
    }
  }
  await Promise.all(range(availableParallelism()).map(work));
  return rows;
}
