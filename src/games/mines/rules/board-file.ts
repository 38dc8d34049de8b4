import { isMostly, readGrid, sizeOn, withoutSeparators } from '../../../core/grid-text';
import { say } from '../../../core/phrase';
import { excerpt, Refusal } from '../../../core/refusal';
import { decodeText, fold, numberedLines, type Line } from '../../../core/text';
import { cellName, type Board, type Cell } from './board';
import { boardFromRows, boardRows, requireFit } from './board-text';
import { parseCell } from './commands';
import { looksLikeMbf, readMbf } from './mbf';

export interface BoardFile {
  board: Board;
  /** The cell to open first, where the file names one. */
  start?: Cell;
}

interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** The start stands above the rows, where a reader that does not know it takes it for a title. */
export const writeBoard = (board: Board, start: Cell) =>
  `Start: ${cellName(board, start)}\n${boardRows(board).join('\n')}\n`;

const cellsOf = ({ text }: Line) => withoutSeparators(text);
const isFilled = (line: Line) => cellsOf(line) !== '';

/** A RAWVF replay has its board between two headings. */
function replayBoardIn(lines: Line[]): Line[] | undefined {
  const [from, to] = ['board:', 'events:'].map((word) =>
    lines.findIndex((line) => fold(cellsOf(line)) === word),
  );
  return from >= 0 && to > from ? lines.slice(from + 1, to) : undefined;
}

/** Programming contests end their input with `0 0`, which in a board of digits can also be its last row. */
function withoutClosingLine(lines: Line[], symbols: string): Line[] {
  if (lines.length < 2 || sizeOn(lines[lines.length - 1])?.join() !== '0,0') return lines;
  const isTwoWide = cellsOf(lines[lines.length - 2]).length === 2;
  const [height = 0] = sizeOn(lines[0]) ?? [];
  const isCountedOut =
    height > 1 && height === lines.length - 2 && !isMostly(cellsOf(lines[0]), '01');
  return symbols === '10' && isTwoWide && !isCountedOut ? lines : lines.slice(0, -1);
}

/** The mine's symbol and the safe cell's: whichever pair fills more of the text. */
function symbolsOf(lines: Line[]): string {
  const rows = lines.map(cellsOf);
  const fill = (symbols: string) =>
    rows.reduce((sum, row) => sum + (isMostly(row, symbols) ? row.length : 0), 0);
  return rows.some((row) => /^[*.]+$/.test(row) && row.includes('*') && row.includes('.')) ||
    fill('*.') >= fill('10')
    ? '*.'
    : '10';
}

function startIn(heading: Line[], board: Board): Cell | undefined {
  for (const line of heading) {
    const name = /^start:?([a-z]+\d+)$/.exec(fold(cellsOf(line)))?.[1];
    if (!name) continue;
    const cell = parseCell(board, name);
    if (!board.mines[cell]) return cell;
    throw new Refusal(say('mines.startOnMine', { line: line.number, cell: cellName(board, cell) }));
  }
  return undefined;
}

export function readBoard(text: string, largestSide: number): BoardFile {
  if (/^\W{0,9}\d+x\d+x\d+/i.test(text)) throw new Refusal(say('mines.isPosition'));
  // Word processors turn three full stops into an ellipsis.
  const lines = numberedLines(text.replaceAll('…', '...')).filter(isFilled);
  const replay = replayBoardIn(lines);
  const symbols = replay?.some(({ text }) => /^\W*0|\*\W*0/.test(text))
    ? '*0'
    : symbolsOf(replay ?? lines);
  const body = replay ?? withoutClosingLine(lines, symbols);
  const { heading, rows } = readGrid(body, symbols, `${symbols[0]} ${symbols[1]}`);
  requireFit({ width: rows.at(0)?.text.length ?? 0, height: rows.length }, largestSide);
  const board = boardFromRows(
    rows.map((row) => row.text),
    symbols[0],
  );
  return { board, start: startIn(heading, board) };
}

/** Refuses the replays of other programs by name, since their bytes would only make a puzzling message. */
export function refuseReplays(name: string): void {
  const kind = /\.(avf|rmv|evf|mvf)$/i.exec(name)?.[1].toUpperCase();
  if (kind) throw new Refusal(say('mines.replayNotRead', { name: excerpt(name, 60), kind }));
}

/** Whether the file is one to be read as text. */
export const isText = (file: NamedBytes) => {
  refuseReplays(file.name);
  return !/\.(mbf|abf)$/i.test(file.name) && !looksLikeMbf(file.bytes);
};

export const readBoardFile = (file: NamedBytes, largestSide: number): BoardFile =>
  isText(file)
    ? readBoard(decodeText(file.bytes), largestSide)
    : { board: readMbf(file.bytes, largestSide) };
