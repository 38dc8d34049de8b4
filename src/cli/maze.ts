import { existsSync } from 'node:fs';
import type { Point } from '../core/geometry';
import { parseSize } from '../core/limits';
import { sentences, type Phrase } from '../core/phrase';
import { excerpt, Refusal } from '../core/refusal';
import { generate, GENERATORS, SMALLEST_SIDE } from '../games/maze/rules/generate';
import { LARGEST_SIDE } from '../games/maze/rules/maze';
import { say as maze } from '../games/maze/rules/messages';
import { chanceMatrix, SMALLEST_MATRIX, WALL_SHARE } from '../games/maze/rules/random-matrix';
import { LARGEST_FILE, readMaze } from '../games/maze/rules/read';
import { solve, SOLVER_NAMES } from '../games/maze/rules/solvers';
import { MAZE_FILE, noWay, SOLUTION_FILE, writeMaze } from '../games/maze/rules/write';
import { oneOf, randomFor, seedFor, type Call, type Command } from './command';
import { readStandardInput, readText, shownName, STANDARD_STREAM, writeOutput } from './files';
import { say } from './messages';

const NO_SOLUTION = 1;

export const mazeNew: Command = {
  help: say.mazeNewHelp,
  flags: ['seed', 'algorithm', 'output'],
  operands: 1,
  run(call) {
    const { algorithm = 'random', output = MAZE_FILE } = call.flags;
    const generator = oneOf('--algorithm', algorithm, [...GENERATORS, 'chance']);
    if (call.operands.length === 0) throw new Refusal(say.sizeMissing);
    const min = generator === 'random' || generator === 'chance' ? SMALLEST_MATRIX : SMALLEST_SIDE;
    const size = parseSize(call.operands[0], { min, max: LARGEST_SIDE.command });
    const made =
      generator === 'chance'
        ? chanceMatrix(size, randomFor(call))
        : generate({ ...size, generator, seed: seedFor(call), loops: 0, density: 100 * WALL_SHARE })
            .maze;
    writeOutput(output, writeMaze(made));
    if (output !== STANDARD_STREAM)
      console.error(say.wrote({ name: shownName(output) })(call.language));
    return 0;
  },
};

function pointFlag({ flags }: Call, flag: string): Point | undefined {
  const text = flags[flag];
  if (text === undefined) return undefined;
  const match = /^\s*(\d{1,9})\s*,\s*(\d{1,9})\s*$/.exec(text);
  if (!match) throw new Refusal(say.badPoint({ flag: `--${flag}`, value: excerpt(text) }));
  return { x: Number(match[1]), y: Number(match[2]) };
}

async function readInput(call: Call) {
  const {
    language,
    flags: { wall },
  } = call;
  if (wall !== undefined && wall.length !== 1) throw new Refusal(say.badWall);
  const options = {
    largestSide: LARGEST_SIDE.command,
    wall,
    from: pointFlag(call, 'from'),
    to: pointFlag(call, 'to'),
  };
  const path = call.operands.at(0) ?? MAZE_FILE;
  const text =
    path === STANDARD_STREAM
      ? await readStandardInput(LARGEST_FILE.command, language)
      : readText(path, LARGEST_FILE.command, language);
  return readMaze(text, options);
}

export const mazeSolve: Command = {
  help: say.mazeSolveHelp,
  flags: ['output', 'algorithm', 'from', 'to', 'wall'],
  operands: 1,
  async run(call) {
    const { output = SOLUTION_FILE, algorithm = 'bfs' } = call.flags;
    const tell = (phrase: Phrase) => console.error(phrase(call.language));
    const failure = (reason: Phrase) =>
      output !== STANDARD_STREAM && existsSync(output)
        ? sentences(reason, say.olderSolution({ name: shownName(output) }))
        : reason;
    const solver = oneOf('--algorithm', algorithm, SOLVER_NAMES);
    const reading = await readInput(call).catch((error: unknown) => {
      throw error instanceof Refusal ? new Refusal(failure(error.phrase)) : error;
    });
    const { path, circled } = solve(reading.maze, solver);
    if (path) writeOutput(output, writeMaze(reading.maze, path));
    reading.notes.forEach(tell);
    if (reading.otherWall && !call.flags.wall) tell(say.howToSwap({ wall: reading.otherWall }));
    // Scripts read the length, so it has no thousands separator.
    tell(
      path
        ? maze.steps({ steps: String(path.length - 1) })
        : failure(circled ? maze.circled : noWay(reading.maze)),
    );
    return path ? 0 : NO_SOLUTION;
  },
};
