import { existsSync } from 'node:fs';

import { parseSize } from '../core/limits';
import { say, sentences, type Phrase } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import { generate, GENERATORS, SMALLEST_SIDE } from '../games/maze/rules/generating/generate';
import { LARGEST_SIDE } from '../games/maze/rules/maze';
import {
  chanceMatrix,
  SMALLEST_MATRIX,
  WALL_FRACTION,
} from '../games/maze/rules/generating/random-matrix';

import { solve, SOLVER_NAMES } from '../games/maze/rules/solving/solvers';
import { MAZE_FILE, SOLUTION_FILE, writeMaze } from '../games/maze/rules/files/write';
import { noPathText } from '../games/maze/rules/solving/no-path';
import { oneOf, randomFor, seedFor, type Command } from './command';
import { shownName, STANDARD_STREAM } from './files';
import { LEGEND_FLAGS, readMazeFile } from './maze-input';
import { writeOutput } from './output';

const NO_SOLUTION = 1;

export const mazeNew: Command = {
  help: say('command.mazeNewHelp'),
  flags: ['seed', 'algorithm', 'output'],
  switches: ['force'],
  operands: 1,
  run(call) {
    const { algorithm = 'random', output = MAZE_FILE } = call.flags;
    const generator = oneOf('--algorithm', algorithm, [...GENERATORS, 'chance']);
    if (call.operands.length === 0) throw new Refusal(say('command.sizeMissing'));
    const min = generator === 'random' || generator === 'chance' ? SMALLEST_MATRIX : SMALLEST_SIDE;
    const size = parseSize(call.operands[0], { min, max: LARGEST_SIDE.command });
    const made =
      generator === 'chance'
        ? chanceMatrix(size, randomFor(call))
        : generate({
            ...size,
            generator,
            seed: seedFor(call),
            loops: 0,
            density: 100 * WALL_FRACTION,
          }).maze;
    writeOutput(call, { path: output, content: writeMaze(made) });
    if (output !== STANDARD_STREAM)
      console.error(call.translate(say('command.wrote', { name: shownName(output) })));
    return 0;
  },
};

export const mazeSolve: Command = {
  help: say('command.mazeSolveHelp'),
  flags: ['output', 'algorithm', ...LEGEND_FLAGS],
  switches: ['force'],
  operands: 1,
  async run(call) {
    const { output = SOLUTION_FILE, algorithm = 'bfs' } = call.flags;
    const tell = (phrase: Phrase) => console.error(call.translate(phrase));
    const failure = (reason: Phrase) =>
      output !== STANDARD_STREAM && existsSync(output)
        ? sentences(reason, say('command.olderSolution', { name: shownName(output) }))
        : reason;
    const solver = oneOf('--algorithm', algorithm, SOLVER_NAMES);
    const input = call.operands.at(0) ?? MAZE_FILE;
    const reading = await readMazeFile(call, input).catch((error: unknown) => {
      throw error instanceof Refusal ? new Refusal(failure(error.phrase)) : error;
    });
    const { path, circled } = solve(reading.maze, solver);
    if (path) writeOutput(call, { path: output, content: writeMaze(reading.maze, path) }, input);
    reading.notes.forEach(tell);
    if (reading.otherWall) tell(say('command.howToSwap', { wall: reading.otherWall }));
    // Scripts read the length, so it has no thousands separator.
    tell(
      path
        ? say('maze.steps', { count: path.length - 1, steps: String(path.length - 1) })
        : failure(circled ? say('maze.circled') : noPathText(reading.maze)),
    );
    return path ? 0 : NO_SOLUTION;
  },
};
