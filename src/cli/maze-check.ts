import { basename, dirname } from 'node:path';
import { visibleJson } from '../core/text/invisible';
import { say } from '../core/language/phrase';
import { orRefusal, Refusal } from '../core/refusal';
import { judgeFor } from '../games/maze/rules/checking/check';
import { isSolved, symbolsOf } from '../games/maze/rules/checking/drawn-answer';
import {
  countRight,
  outcomeText,
  onlyIfShortest,
  type Verdict,
} from '../games/maze/rules/checking/verdict';
import { isMazeName, stemOf } from '../games/maze/rules/checking/file-names';
import { LARGEST_FILE } from '../games/maze/rules/files/file-kinds';
import { LARGEST_SIDE } from '../games/maze/rules/maze';
import type { Reading } from '../games/maze/rules/reading/interpret';
import { NOT_ALL_RIGHT, type Call, type Command } from './command';
import { isSameFile, readText, shownName } from './files';
import { verdictJson } from './marking/verdict-json';
import { LEGEND_FLAGS, readMazeFile, readMazeFileSync } from './maze-input';
import { printLine } from './output';

interface Answer {
  file: string;
  verdict: Verdict;
}

function judge({ maze, grid }: Reading, files: string[]) {
  const { check, shortest } = judgeFor(maze, LARGEST_SIDE.command, symbolsOf(grid, maze));
  const answers = files.map((file) => ({
    file,
    verdict: check(() => readText(file, LARGEST_FILE.command)),
  }));
  return { answers, shortest };
}

/** Whether an answer is the maze itself, which `*.txt` includes, or a copy of it such as `labirent (1).txt`. */
function isCopyOf(path: string, { file, verdict }: Answer): boolean {
  const name = basename(file);
  const isNamedSo = isMazeName(name) || stemOf(name) === stemOf(basename(path));
  return isSameFile(path, file) || (isNamedSo && verdict.isBareMaze === true);
}

/** Whether the first file may be first only because a wildcard has sorted it there. */
const mayBeSortedFirst = (path: string, files: string[]) =>
  files.length > 1 &&
  files.every(
    (file) => dirname(file) === dirname(path) && (path < file || path.localeCompare(file) < 0),
  );

/** Returns the files that may be the maze, if the first is not. An original has a shorter name than its copies. */
function otherMazes([path, ...files]: string[], isFirstDoubtful: boolean): string[] {
  if (isMazeName(basename(path))) return [];
  const named = files.filter((file) => isMazeName(basename(file)));
  if (named.length > 0) return named.sort((a, b) => a.length - b.length).slice(0, 1);
  return isFirstDoubtful && mayBeSortedFirst(path, files) ? files : [];
}

/**
 * `maze check *.txt` puts some pupil's file first. This refuses that if the answers were made for another file.
 * `answers` have been judged against the first file, and the list is empty if that is not a maze. Unlike the page's
 * `chooseMaze`, this never picks a maze: it only checks the one that the user has put first.
 */
function requireMazeFirst(call: Call, answers: Answer[], hasPath: boolean): void {
  const [path, ...files] = call.operands;
  const right = countRight(answers);
  // A user who names the first file a second time, as in `maze check task.txt *.txt`, has chosen it on purpose.
  if (files.some((file) => isSameFile(path, file))) return;
  for (const other of otherMazes(call.operands, hasPath || 2 * right <= files.length)) {
    const reading = orRefusal(() => readMazeFileSync(call, other));
    if (reading instanceof Refusal || isSolved(reading.grid)) continue;
    const isNamed = isMazeName(basename(other));
    const isSameMaze = answers.some(({ file, verdict }) => file === other && verdict.isBareMaze);
    // A pupil may hand the maze back untouched. Taken as the maze, that file would get no verdict.
    const mayBeUntouched = isNamed && isSameMaze && dirname(path) === dirname(other);
    const isItsAnswer = hasPath && (isNamed || isSameMaze);
    // A pupil's half-written maze is often blocked, so "no solution" counts only for a file with a maze's name.
    const fitting = judge(reading, files).answers.filter(
      ({ verdict }) => isNamed || verdict.steps !== undefined,
    );
    if (isItsAnswer || mayBeUntouched || countRight(fitting) > right)
      throw new Refusal(
        say('command.mazeComesFirst', { name: shownName(path), other: shownName(other) }),
      );
  }
}

export const mazeCheck: Command = {
  help: say('command.mazeCheckHelp'),
  flags: LEGEND_FLAGS,
  switches: ['shortest', 'json'],
  operands: Infinity,
  async run(call) {
    const { flags, translate, operands } = call;
    if (operands.length < 2) throw new Refusal(say('command.answersMissing'));
    const [path, ...files] = operands;
    const name = shownName(path);
    const reading = await readMazeFile(call, path).catch((error: unknown) => {
      if (error instanceof Refusal) requireMazeFirst(call, [], false);
      throw error;
    });
    const { answers, shortest } = judge(reading, files);
    requireMazeFirst(call, answers, isSolved(reading.grid));

    const pupils = answers.filter((answer) => !isCopyOf(path, answer));
    // If every answer is a copy of the maze, the user must want those judged.
    const judged = pupils.length > 0 ? pupils : answers;
    const marks = judged.map(({ file, verdict }) => ({
      file,
      verdict: 'shortest' in flags ? onlyIfShortest(verdict, shortest) : verdict,
    }));
    const rows = marks.map(({ file, verdict }) => ({
      file,
      ...verdictJson({ verdict, maze: reading.maze, shortest }, translate),
    }));
    const lines = marks.map(
      ({ file, verdict }) =>
        `${shownName(file)}: ${translate(outcomeText(verdict))}. ${translate(verdict.text)}`,
    );
    printLine('json' in flags ? visibleJson(rows) : lines.join('\n'));

    const leftOut = answers.filter((answer) => !judged.includes(answer));
    const notes = [
      ...reading.notes,
      ...(isSolved(reading.grid) ? [say('command.mazeHasWay', { name })] : []),
      ...leftOut.map(({ file }) => say('maze.check.leftOut', { names: shownName(file) })),
    ];
    for (const note of notes) console.error(translate(note));
    return rows.every(({ verdict }) => verdict === 'right') ? 0 : NOT_ALL_RIGHT;
  },
};
