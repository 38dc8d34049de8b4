import { say } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import { breadthFirst } from '../games/maze/rules/solving/breadth-first';
import { LARGEST_SIDE } from '../games/maze/rules/maze';
import { gridDrawing } from '../games/maze/rules/print/grid-drawing';
import {
  LEVELS,
  PAPERS,
  PDF_FILE,
  SHAPES,
  SHEETS,
  USUAL_LEVEL,
} from '../games/maze/rules/print/options';
import { worksheets } from '../games/maze/rules/print/worksheet';
import { noPathText } from '../games/maze/rules/solving/no-path';
import { integerFlag, oneOf, seedFor, type Call, type Command } from './command';
import { shownName, STANDARD_STREAM } from './files';
import { LEGEND_FLAGS, readMazeFile } from './maze-input';
import { writeOutput } from './output';

const RECIPE_FLAGS = ['count', 'level', 'shape', 'seed'];

function newMazes(call: Call) {
  const { count = '1', level: chosen = String(USUAL_LEVEL), shape = 'square' } = call.flags;
  const level = integerFlag('level', chosen, LEVELS);
  const recipe = {
    level,
    count: integerFlag('count', count, SHEETS),
    shape: oneOf('--shape', shape, SHAPES),
    seed: seedFor(call),
  };
  return { level, drawings: worksheets(recipe), notes: [] };
}

async function mazeFrom(path: string, call: Call) {
  // A seed changes nothing here, but does no harm.
  const flag = RECIPE_FLAGS.find((name) => name in call.flags && name !== 'seed');
  if (flag) throw new Refusal(say('command.notWithFile', { flag: `--${flag}` }));
  const { maze, notes } = await readMazeFile(call, path, LARGEST_SIDE.paper);
  const solution = breadthFirst(maze);
  return {
    drawings: [gridDrawing(maze, solution)],
    notes: solution ? notes : [...notes, noPathText(maze)],
  };
}

export const mazePrint: Command = {
  help: say('command.mazePrintHelp'),
  flags: [...RECIPE_FLAGS, 'paper', 'output', ...LEGEND_FLAGS],
  switches: ['key', 'force'],
  operands: 1,
  async run(call) {
    const { flags, translate } = call;
    const { output = PDF_FILE } = flags;
    const paper = oneOf('--paper', flags.paper ?? 'a4', PAPERS);
    const path = call.operands.at(0);
    const { notes, ...mazes } = path === undefined ? newMazes(call) : await mazeFrom(path, call);
    const { pdfOf } = await import(/* webpackChunkName: "pdf" */ '../games/maze/rules/print/pdf');
    const content = await pdfOf({ ...mazes, paper, translate, hasKey: 'key' in flags });
    writeOutput(call, { path: output, content }, path);
    for (const note of notes) console.error(translate(note));
    if (output !== STANDARD_STREAM)
      console.error(translate(say('command.wrote', { name: shownName(output) })));
    return 0;
  },
};
