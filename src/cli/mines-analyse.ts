import { range } from '../core/geometry';
import { say, verbatim, type Phrase } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import { decodeText } from '../core/text/text';
import {
  cellListOf,
  cellName,
  columnName,
  LARGEST_SIDE,
  type Cell,
} from '../games/mines/rules/board/board';
import type { Position } from '../games/mines/rules/board/position';
import { NO_CLUE } from '../games/mines/rules/board/view';
import { refuseReplays } from '../games/mines/rules/files/board-file';
import { LARGEST_FILE } from '../games/mines/rules/files/board-text';
import { positionIn, readPositionText } from '../games/mines/rules/files/position-text';
import { analyse, type Findings } from '../games/mines/rules/hints/analysis';
import { proofOf } from '../games/mines/rules/hints/hint';
import { percentOf, stepsOf } from '../games/mines/rules/hints/hint-steps';
import { clashText } from '../games/mines/rules/solver/clash';
import { integerFlag, type Call, type Command } from './command';
import { readBytes, readStandardInput, STANDARD_STREAM } from './files';
import { printLine } from './output';

async function readPosition({ operands, flags }: Call): Promise<Position> {
  const path = operands.at(0);
  if (path === undefined) throw new Refusal(say('command.positionMissing'));
  refuseReplays(path);
  const bytes =
    path === STANDARD_STREAM
      ? await readStandardInput(LARGEST_FILE)
      : readBytes(path, LARGEST_FILE);
  const read = readPositionText(decodeText(bytes));
  const mines = flags.mines
    ? integerFlag('mines', flags.mines, { min: 0, max: LARGEST_SIDE ** 2 })
    : read.mines;
  if (mines === undefined) throw new Refusal(say('command.countMissing'));
  return positionIn(read, mines);
}

const gridOf = <T>({ width, height }: Position, at: (cell: Cell) => T) =>
  range(height).map((y) => range(width).map((x) => at(y * width + x)));

function asJson(position: Position, { odds, guess }: Findings): string {
  const { width, height, mineCount, clues } = position;
  return JSON.stringify({
    width,
    height,
    mines: mineCount,
    exact: odds.exact,
    guess: guess ? cellName(position, guess.cells[0]) : null,
    odds: gridOf(position, (cell) => (clues[cell] === NO_CLUE ? odds.chances[cell] : null)),
  });
}

function inWords(position: Position, { odds, safe, mines, guess }: Findings): Phrase[] {
  const line = (label: string, cells: string[]) =>
    verbatim(label.padStart(3) + cells.map((cell) => cell.padStart(5)).join(''));
  const rows = gridOf(position, (cell) =>
    position.clues[cell] === NO_CLUE
      ? `${percentOf(odds.chances[cell])}%`
      : `[${position.clues[cell]}]`,
  );
  const certain = safe.length > 0 ? safe : mines;
  const hint =
    guess ?? (certain.length > 0 ? proofOf(position, position.flags, certain, odds) : undefined);
  return [
    line('', range(position.width).map(columnName)),
    ...rows.map((cells, y) => line(String(y + 1), cells)),
    say(odds.exact ? 'mines.oddsExact' : 'mines.oddsEstimated'),
    ...(safe.length > 0 ? [say('command.safeCells', { cells: cellListOf(position, safe) })] : []),
    ...(mines.length > 0 ? [say('command.mineCells', { cells: cellListOf(position, mines) })] : []),
    ...(hint
      ? stepsOf(position, hint, true, Infinity).map(({ text }) => text)
      : [say('mines.analyse.solved')]),
  ];
}

export const minesAnalyse: Command = {
  help: say('command.analyseHelp'),
  flags: ['mines'],
  switches: ['json'],
  operands: 1,
  async run(call) {
    const position = await readPosition(call);
    const analysis = analyse(position);
    if ('clash' in analysis) throw new Refusal(clashText(position, analysis.clash));
    printLine(
      'json' in call.flags
        ? asJson(position, analysis)
        : inWords(position, analysis).map(call.translate).join('\n'),
    );
    return 0;
  },
};
