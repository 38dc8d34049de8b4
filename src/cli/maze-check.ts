import { join } from 'node:path';
import { say } from '../core/phrase';
import { Refusal } from '../core/refusal';
import { breadthFirst } from '../games/maze/rules/breadth-first';
import { judgeFor, type Verdict } from '../games/maze/rules/checking/check';
import { outcomeOf, strictly } from '../games/maze/rules/checking/marks';
import { testMazes } from '../games/maze/rules/checking/pack';
import { LARGEST_FILE } from '../games/maze/rules/file-kinds';
import { LARGEST_SIDE, placeOf } from '../games/maze/rules/maze';
import { NO_SOLUTION_TEXT, writeMaze } from '../games/maze/rules/write';
import { seedFor, type Command } from './command';
import { makeFolder, readText, shownName, writeWhole } from './files';
import { LEGEND_FLAGS, readMazeFile } from './maze-input';

const SOME_ARE_WRONG = 1;

export const mazeCheck: Command = {
  help: say('command.mazeCheckHelp'),
  flags: LEGEND_FLAGS,
  switches: ['shortest', 'json'],
  operands: Infinity,
  async run(call) {
    const { flags, translate, operands } = call;
    if (operands.length < 2) throw new Refusal(say('command.answersMissing'));
    const [path, ...files] = operands;
    const { maze, notes } = await readMazeFile(call, path);
    for (const note of notes) console.error(translate(note));
    const { check, shortest } = judgeFor(maze, LARGEST_SIDE.command);
    const rowOf = (file: string, verdict: Verdict) => ({
      file,
      verdict: outcomeOf(verdict),
      fault: verdict.fault ?? null,
      cell: verdict.cell === undefined ? null : placeOf(maze, verdict.cell),
      steps: verdict.steps ?? null,
      shortest: shortest ?? null,
      message: translate(verdict.text),
    });
    const rows = files.map((file) => {
      const verdict = check(() => readText(file, LARGEST_FILE.command));
      return rowOf(file, 'shortest' in flags ? strictly(verdict, shortest) : verdict);
    });
    const lines = rows.map(
      ({ file, verdict, message }) =>
        `${shownName(file)}: ${translate(say(`maze.check.is.${verdict}`))}. ${message}`,
    );
    console.log('json' in flags ? JSON.stringify(rows) : lines.join('\n'));
    return rows.every(({ verdict }) => verdict === 'right') ? 0 : SOME_ARE_WRONG;
  },
};

export const mazePack: Command = {
  help: say('command.mazePackHelp'),
  flags: ['seed'],
  operands: 1,
  run(call) {
    const folder = call.operands.at(0);
    if (folder === undefined) throw new Refusal(say('command.folderMissing'));
    makeFolder(folder);
    const mazes = Object.entries(testMazes(seedFor(call)));
    for (const [name, maze] of mazes) {
      const way = breadthFirst(maze);
      writeWhole(join(folder, `${name}.txt`), writeMaze(maze));
      writeWhole(join(folder, `${name}_cozum.txt`), way ? writeMaze(maze, way) : NO_SOLUTION_TEXT);
    }
    console.error(
      call.translate(say('command.wrotePack', { count: mazes.length, name: shownName(folder) })),
    );
    return 0;
  },
};
