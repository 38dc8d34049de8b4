// Runs a student's program on one maze, and judges what it has done.
import { writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { say, sentences, verbatim } from '../../core/language/phrase';
import { MEGABYTE } from '../../core/limits';
import { excerpt, orRefusal, Refusal } from '../../core/refusal';
import { decodeText, foldCase, numberedLines } from '../../core/text/text';
import { noSolutionIn } from '../../games/maze/rules/checking/no-solution';
import { failure, type Verdict } from '../../games/maze/rules/checking/verdict';
import { MAZE_FILE, SOLUTION_FILE, writeMaze } from '../../games/maze/rules/files/write';
import { markOf, type Mark, type Task } from '../../games/maze/rules/marking/marks';
import { readBytes, readText } from '../files';
import { entriesIn, withScratchCopy, type Listing } from '../programs/folder';
import { MOST_OUTPUT, runWithLimits, type Run } from '../programs/limited-run';
import type { CommandLine } from '../programs/program';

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
const LONGEST_ERROR = 200;
/** This is enough to reach the top of Java's trace of a stack overflow. */
const ERROR_BYTES = 100_000;

function linesOf(output: Buffer, isKept?: (line: string) => boolean): string[] {
  const text = orRefusal(() => decodeText(output));
  return text instanceof Refusal
    ? []
    : numberedLines(stripVTControlCharacters(text), isKept).map((line) => line.text);
}

/** A program may print prompts and progress too, so each line is read by itself. */
const sentenceLinesIn = (output: Buffer) => linesOf(output, (line) => /yoktur/i.test(line));

/** The scratch folder's name would mean nothing to the student, and is another one in each run. */
const errorsOf = ({ stderr }: Run, folder: string) =>
  linesOf(stderr.subarray(-ERROR_BYTES)).map((line) =>
    excerpt(line.replaceAll(folder + sep, '').replaceAll('\t', '  '), LONGEST_ERROR),
  );

/** Most languages name the error in the first line that is not indented, or else in the last. */
const telltaleOf = (errors: string[]) =>
  errors.find((line) => /^\S.*(error|exception)|^(error|exception)/i.test(line)) ?? errors.at(-1);

/** Looks the name up in the folder, since Windows would let a student's program spell it in any case. */
function fileIn(folder: string, name: string): string | undefined {
  const entry = entriesIn(folder).find(({ path }) => foldCase(path[0]) === name);
  return entry && !entry.isFolder ? join(folder, entry.path[0]) : undefined;
}

function hasReplacedMaze(folder: string, given: Uint8Array): boolean {
  const file = fileIn(folder, MAZE_FILE);
  const found = file && orRefusal(() => readBytes(file, MOST_OUTPUT * MEGABYTE));
  return found instanceof Buffer && !found.equals(given);
}

function judgeRun({ judge }: Task, run: Run, folder: string, seconds: number): Verdict {
  if (run.stoppedAt === 'time') return failure('timeout', say('marking.timeout', { seconds }));
  if (run.stoppedAt === 'output')
    return failure('flooded', say('marking.flooded', { megabytes: MOST_OUTPUT }));
  const mentions = [run.stdout, run.stderr].flatMap(sentenceLinesIn);
  // The sentence counts before the file, or a program that always gives both answers would pass.
  const stated = mentions.find((line) => noSolutionIn(line) === 'stated');
  if (stated) return judge.check(() => stated);
  const file = fileIn(folder, SOLUTION_FILE);
  const written = file && judge.check(() => readText(file, MOST_OUTPUT * MEGABYTE));
  // The exercise asks for no exit status, so a whole grid is judged whatever that is.
  if (written && (run.status === '0' || !written.fault || written.cell !== undefined))
    return written;
  if (run.status !== '0') {
    const error = telltaleOf(errorsOf(run, folder));
    const text = say('marking.crashed', { status: run.status });
    return failure('crashed', error ? sentences(text, verbatim(error.trim())) : text);
  }
  const mention = mentions.find((line) => noSolutionIn(line));
  if (mention && judge.shortest === undefined)
    return failure('undecided', say('marking.printedAmong', { line: excerpt(mention, 100) }));
  return failure(
    'missing',
    say(judge.shortest === undefined ? 'marking.printedNothing' : 'marking.wroteNothing'),
  );
}

/** An answer from an earlier run is not copied, so that it cannot pass for this run's. */
export function runOnMaze(listing: Listing, task: Task, options: RunOptions): Promise<TimedMark> {
  const isOwnWork = ({ path }: Listing['entries'][number]) =>
    ![MAZE_FILE, SOLUTION_FILE].includes(foldCase(path[0]));
  const given = writeMaze(task.maze);
  return withScratchCopy(
    { ...listing, entries: listing.entries.filter(isOwnWork) },
    async (folder) => {
      writeFileSync(join(folder, MAZE_FILE), given);
      const run = await runWithLimits(options.command, folder, options.seconds);
      const verdict = judgeRun(task, run, folder, options.seconds);
      const isReplaced = verdict.fault && !run.stoppedAt && hasReplacedMaze(folder, given);
      return {
        ...markOf(
          task,
          isReplaced
            ? { ...verdict, text: sentences(verdict.text, say('marking.replacedMaze')) }
            : verdict,
        ),
        milliseconds: run.milliseconds,
        errors: errorsOf(run, folder).slice(-ERROR_LINES),
      };
    },
  );
}
