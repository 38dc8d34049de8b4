import { once } from 'node:events';
import { say } from '../core/language/phrase';
import { parseSize } from '../core/limits';
import { Refusal } from '../core/refusal';
import { bbbvOf } from '../games/mines/rules/board/bbbv';
import { cellName, SIDE } from '../games/mines/rules/board/board';
import { parseCell } from '../games/mines/rules/classic/commands';
import { deal, leavesAnOpening } from '../games/mines/rules/dealing/deal';
import { GRADES } from '../games/mines/rules/dealing/spec';
import { boardRows } from '../games/mines/rules/files/board-text';
import { integerFlag, oneOf, randomFor, required, type Command } from './command';
import { printLine } from './output';

const COUNT = { min: 1, max: 1_000_000 };

export const minesDeal: Command = {
  help: say('command.dealHelp'),
  flags: ['size', 'mines', 'first', 'count', 'seed', 'logic'],
  switches: ['no-guess'],
  async run(call) {
    const size = parseSize(required(call, 'size'), SIDE);
    const logic =
      call.flags.logic === undefined ? undefined : oneOf('--logic', call.flags.logic, GRADES);
    const spec = {
      ...size,
      mines: integerFlag('mines', required(call, 'mines'), {
        min: 1,
        max: size.width * size.height - 1,
      }),
      noGuess: 'no-guess' in call.flags || logic !== undefined,
      logic,
    };
    const cell = parseCell(size, required(call, 'first'));
    const first = cellName(size, cell);
    const random = randomFor(call);
    if (!leavesAnOpening(spec, cell)) throw new Refusal(say('mines.noOpening', { cell: first }));
    for (let left = integerFlag('count', call.flags.count ?? '1', COUNT); left > 0; left--) {
      const board = deal(spec, cell, random);
      const line = JSON.stringify({ ...size, first, bbbv: bbbvOf(board), rows: boardRows(board) });
      if (!printLine(line)) await once(process.stdout, 'drain');
    }
    return 0;
  },
};
