import { join } from 'node:path';
import { say } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import { breadthFirst } from '../games/maze/rules/solving/breadth-first';
import { testMazes } from '../games/maze/rules/generating/test-mazes';
import { NO_SOLUTION_TEXT, writeMaze } from '../games/maze/rules/files/write';
import { seedFor, type Command } from './command';
import { shownName } from './files';
import { saveFiles } from './output';

export const mazePack: Command = {
  help: say('command.mazePackHelp'),
  flags: ['seed'],
  switches: ['force'],
  operands: 1,
  run(call) {
    const folder = call.operands.at(0);
    if (folder === undefined) throw new Refusal(say('command.folderMissing'));
    const mazes = Object.entries(testMazes(seedFor(call)));
    const files = mazes.flatMap(([name, maze]) => {
      const solution = breadthFirst(maze);
      const answer = solution ? writeMaze(maze, solution) : Buffer.from(NO_SOLUTION_TEXT);
      return [
        { path: join(folder, `${name}.txt`), content: writeMaze(maze) },
        { path: join(folder, `${name}_cozum.txt`), content: answer },
      ];
    });
    saveFiles(call, files, folder);
    console.error(
      call.translate(say('command.wrotePack', { count: mazes.length, name: shownName(folder) })),
    );
    return 0;
  },
};
