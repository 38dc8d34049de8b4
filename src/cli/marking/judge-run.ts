// Judges what a program has printed and written in one run, and explains the usual mistakes.
import { join, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { sameBytes } from '../../core/bytes';
import { say, sentences, verbatim } from '../../core/language/phrase';
import { MEGABYTE } from '../../core/limits';
import { excerpt, orRefusal, Refusal } from '../../core/refusal';
import { decodeText, numberedLines } from '../../core/text/text';
import { contentsOf } from '../../games/maze/rules/checking/contents';
import { isAnswerName } from '../../games/maze/rules/checking/file-names';
import { noSolutionIn } from '../../games/maze/rules/checking/no-solution';
import { failure, type Verdict } from '../../games/maze/rules/checking/verdict';
import { MAZE_FILE, SOLUTION_FILE, writeMaze } from '../../games/maze/rules/files/write';
import type { Task } from '../../games/maze/rules/marking/marks';
import { readBytes, readText } from '../files';
import { entriesIn } from '../programs/folder';
import { MOST_OUTPUT, type Run } from '../programs/limited-run';

/** A run that has ended, with its scratch folder and the names that were in that before it began. */
export interface EndedRun extends Run {
  folder: string;
  namesBefore: string[];
  seconds: number;
}

const LONGEST_ERROR = 200;
/** This is enough to reach the top of Java's trace of a stack overflow. */
const ERROR_BYTES = 100_000;
/** How Python and Java complain when they are to read input that is not there. */
const END_OF_INPUT = /EOFError|NoSuchElementException/;

function linesOf(output: Buffer, isKept?: (line: string) => boolean): string[] {
  const text = orRefusal(() => decodeText(output));
  return text instanceof Refusal
    ? []
    : numberedLines(stripVTControlCharacters(text), isKept).map((line) => line.text);
}

/** A program may print prompts and progress too, so each line is read by itself. */
const sentenceLinesIn = (output: Buffer) => linesOf(output, (line) => /yoktur/i.test(line));

/** The scratch folder's name would mean nothing to the student, and is another one in each run. */
export const errorsOf = ({ stderr, folder }: EndedRun) =>
  linesOf(stderr.subarray(-ERROR_BYTES)).map((line) =>
    excerpt(line.replaceAll(folder + sep, '').replaceAll('\t', '  '), LONGEST_ERROR),
  );

const namesIn = (folder: string) =>
  entriesIn(folder).flatMap(({ path, isFolder }) => (isFolder ? [] : path[0]));

/** Looks the name up in the folder, since Windows would let a student's program spell it in any case. */
function fileIn(folder: string, name: string): string | undefined {
  const found = namesIn(folder).find((each) => each.toLowerCase() === name);
  return found && join(folder, found);
}

/** Writing the same maze again, in any layout, does not count. */
function hasReplacedMaze({ maze }: Task, folder: string): boolean {
  const file = fileIn(folder, MAZE_FILE);
  const bytes = file && orRefusal(() => readBytes(file, MOST_OUTPUT * MEGABYTE));
  if (!(bytes instanceof Buffer) || bytes.equals(writeMaze(maze))) return false;
  const walls = contentsOf({ name: MAZE_FILE, bytes }).reading?.maze.walls;
  return !walls || !sameBytes(walls, maze.walls);
}

/** Most languages name the error in the first line that is not indented, or else in the last. */
function crashOf(run: EndedRun): Verdict {
  const errors = errorsOf(run);
  const error =
    errors.find((line) => /^\S.*(error|exception)|^(error|exception)/i.test(line)) ?? errors.at(-1);
  const parts = [
    say('marking.crashed', { status: run.status }),
    ...(error && END_OF_INPUT.test(error) ? [say('marking.noInput')] : []),
    ...(error ? [verbatim(error.trim())] : []),
  ];
  return failure('crashed', sentences(...parts));
}

function absenceOf({ judge }: Task, { folder, namesBefore }: EndedRun, mention?: string): Verdict {
  if (judge.shortest === undefined)
    return mention
      ? failure('undecided', say('marking.printedAmong', { line: excerpt(mention, 100) }))
      : failure('missing', say('marking.printedNothing'));
  const other = namesIn(folder).find((name) => isAnswerName(name) && !namesBefore.includes(name));
  return failure(
    'missing',
    other ? say('marking.wroteOther', { name: excerpt(other, 60) }) : say('marking.wroteNothing'),
  );
}

function judgeAnswer(task: Task, run: EndedRun): Verdict {
  const mentions = [run.stdout, run.stderr].flatMap(sentenceLinesIn);
  // The sentence counts before the file, or a program that always gives both answers would pass.
  const stated = mentions.find((line) => noSolutionIn(line) === 'stated');
  if (stated) return task.judge.check(() => stated);
  const file = fileIn(run.folder, SOLUTION_FILE);
  const written = file && task.judge.check(() => readText(file, MOST_OUTPUT * MEGABYTE));
  // The exercise asks for no exit status, so a whole grid is judged whatever that is.
  if (written && (run.status === '0' || !written.fault || written.cell !== undefined))
    return written;
  return run.status === '0' ? absenceOf(task, run, mentions.find(noSolutionIn)) : crashOf(run);
}

export function judgeRun(task: Task, run: EndedRun): Verdict {
  const { stoppedAt, seconds } = run;
  if (stoppedAt === 'time') return failure('timeout', say('marking.timeout', { seconds }));
  if (stoppedAt) return failure('flooded', say('marking.flooded', { megabytes: MOST_OUTPUT }));
  const verdict = judgeAnswer(task, run);
  // Only a valid path proves that the test maze was read. The program's own maze may be blocked by chance.
  const mayBeAboutAnother = verdict.steps === undefined && verdict.fault !== 'crashed';
  return mayBeAboutAnother && hasReplacedMaze(task, run.folder)
    ? failure('otherMaze', say('marking.replacedMaze'))
    : verdict;
}
