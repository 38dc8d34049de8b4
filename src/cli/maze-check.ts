import { basename, dirname } from 'node:path';
import { visibleJson } from '../core/invisible';
import { say } from '../core/phrase';
import { Refusal } from '../core/refusal';
import { judgeFor, type Verdict } from '../games/maze/rules/checking/check';
import { isSolved, symbolsOf } from '../games/maze/rules/checking/drawing';
import { outcomeOf, strictly } from '../games/maze/rules/checking/marks';
import { isMazeName, stemOf } from '../games/maze/rules/checking/names';
import { LARGEST_FILE } from '../games/maze/rules/file-kinds';
import { LARGEST_SIDE, placeOf } from '../games/maze/rules/maze';
import type { Reading } from '../games/maze/rules/reading/legend';
import type { Call, Command } from './command';
import { isSameFile, readText, shownName } from './files';
import { LEGEND_FLAGS, readMazeFile } from './maze-input';
import { printLine } from './output';

const NOT_ALL_RIGHT = 1;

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

const countRight = (answers: Answer[]) => answers.filter(({ verdict }) => !verdict.fault).length;

/** `*.txt` brings in the maze itself, and a downloads folder has copies such as `labirent (1).txt`. */
function isCopyOf(path: string, { file, verdict }: Answer): boolean {
  const name = basename(file);
  const isNamedSo = isMazeName(name) || stemOf(name) === stemOf(basename(path));
  return isSameFile(path, file) || (isNamedSo && verdict.isBareMaze === true);
}

/**
 * `maze check *.txt` puts some pupil's file first. This finds the file that the answers were really made for.
 * `answers` are as judged against the `first` file.
 */
async function likelierMaze(call: Call, first: Reading, answers: Answer[]) {
  const [path, ...files] = call.operands;
  if (isMazeName(basename(path))) return undefined;
  // The original has a shorter name than its copies.
  const named = files
    .filter((file) => isMazeName(basename(file)))
    .sort((a, b) => a.length - b.length)
    .at(0);
  if (named === undefined) return undefined;
  try {
    const reading = await readMazeFile(call, named);
    if (isSolved(reading.grid)) return undefined;
    // A pupil may hand the maze back untouched. Taken as the maze, that file would get no verdict.
    const mayBeUntouched =
      answers[files.indexOf(named)].verdict.isBareMaze === true &&
      dirname(path) === dirname(named) &&
      !files.some((file) => isSameFile(path, file));
    if (mayBeUntouched || isSolved(first.grid)) return named;
    return countRight(judge(reading, files).answers) > countRight(answers) ? named : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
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
    const reading = await readMazeFile(call, path);
    const { answers, shortest } = judge(reading, files);
    const likelier = await likelierMaze(call, reading, answers);
    if (likelier !== undefined)
      throw new Refusal(say('command.mazeComesFirst', { name, other: shownName(likelier) }));

    const pupils = answers.filter((answer) => !isCopyOf(path, answer));
    // Whoever names nothing but copies of the maze wants to have just those judged.
    const judged = pupils.length > 0 ? pupils : answers;
    const rows = judged.map(({ file, verdict: lenient }) => {
      const verdict = 'shortest' in flags ? strictly(lenient, shortest) : lenient;
      return {
        file,
        verdict: outcomeOf(verdict),
        fault: verdict.fault ?? null,
        cell: verdict.cell === undefined ? null : placeOf(reading.maze, verdict.cell),
        steps: verdict.steps ?? null,
        shortest: shortest ?? null,
        message: translate(verdict.text),
      };
    });
    const lines = rows.map(
      ({ file, verdict, message }) =>
        `${shownName(file)}: ${translate(say(`maze.check.is.${verdict}`))}. ${message}`,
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
