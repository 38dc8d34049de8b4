import { say } from '../../../../core/language/phrase';
import { excerpt, Refusal } from '../../../../core/refusal';
import { isMostly, readGrid, sizeOn, withoutSeparators } from '../../../../core/text/grid-text';
import { decodeText, foldCase, type Line } from '../../../../core/text/text';
import { cellName, type Board, type Cell } from '../board/board';
import { parseCell } from '../classic/commands';
import { boardFromRows, boardRows, filledLinesOf, requireFit } from './board-text';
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

/** The start is written above the rows, so that a reader that does not know it takes it for a title. */
export const writeBoard = (board: Board, start: Cell) =>
  `Start: ${cellName(board, start)}\n${boardRows(board).join('\n')}\n`;

const cellsOf = ({ text }: Line) => withoutSeparators(text);

/** Cuts off the mouse events of a RAWVF replay. They are not read, and there may be very many. */
function withoutEvents(text: string): string {
  const events = /^events: *$/im.exec(text);
  const head = events && text.slice(0, events.index + events[0].length);
  return head && /^board: *$/im.test(head) ? head : text;
}

/** A RAWVF replay has its board between two headings. */
function replayBoardIn(lines: Line[]): Line[] | undefined {
  const [from, to] = ['board:', 'events:'].map((word) =>
    lines.findIndex((line) => foldCase(cellsOf(line)) === word),
  );
  return from >= 0 && to > from ? lines.slice(from + 1, to) : undefined;
}

/** Programming contests end their input with `0 0`, which in a board of digits can also be its last row. */
function withoutClosingLine(lines: Line[], symbols: string): Line[] {
  if (lines.length < 2 || sizeOn(lines[lines.length - 1])?.join() !== '0,0') return lines;
  const mayBeRow = symbols === '10' && cellsOf(lines[lines.length - 2]).length === 2;
  const isPastStatedRows = lines.length > 3 && sizeOn(lines[0])?.join() === `${lines.length - 2},2`;
  return mayBeRow && !isPastStatedRows ? lines : lines.slice(0, -1);
}

/**
 * Returns the symbol of a mine followed by that of a safe cell. Stars win over digits, since digits may only state
 * the size.
 */
function symbolsOf(lines: Line[], isReplay: boolean): string {
  const rows = lines.map(cellsOf);
  if (isReplay && rows.some((row) => row.includes('0'))) return '*0';
  if (!rows.some((row) => isMostly(row, '10'))) return '*.';
  const starry = rows.filter((row) => isMostly(row, '*.')).join('');
  return starry.includes('*') && starry.includes('.') ? '*.' : '10';
}

function startIn(heading: Line[], board: Board): Cell | undefined {
  for (const line of heading) {
    const name = /^start:?([a-z]+\d+)$/.exec(foldCase(cellsOf(line)))?.[1];
    if (!name) continue;
    const cell = parseCell(board, name);
    if (!board.mines[cell]) return cell;
    throw new Refusal(say('mines.startOnMine', { line: line.number, cell: cellName(board, cell) }));
  }
  return undefined;
}

export function readBoard(text: string, largestSide: number): BoardFile {
  if (/^\W{0,9}\d+x\d+x\d+/i.test(text) && !text.includes('*'))
    throw new Refusal(say('mines.isPosition'));
  // Word processors turn three full stops into an ellipsis.
  const lines = filledLinesOf(withoutEvents(text).replaceAll('…', '...'));
  const replay = replayBoardIn(lines);
  const symbols = symbolsOf(replay ?? lines, replay !== undefined);
  const body = replay ?? withoutClosingLine(lines, symbols);
  const { heading, rows } = readGrid(body, symbols, `${symbols[0]} ${symbols[1]}`);
  requireFit({ width: rows.at(0)?.text.length ?? 0, height: rows.length }, largestSide);
  const board = boardFromRows(
    rows.map((row) => row.text),
    symbols[0],
  );
  return { board, start: startIn(heading, board) };
}

/** Refuses other programs' replays by their file name. Reading their bytes would only give a confusing message. */
export function refuseReplays(name: string): void {
  const kind = /\.(avf|rmv|evf|mvf)$/i.exec(name)?.[1].toUpperCase();
  if (kind) throw new Refusal(say('mines.replayNotRead', { name: excerpt(name, 60), kind }));
}

/** Whether the file should be read as text. It throws a `Refusal` for another program's replay. */
export const isText = (file: NamedBytes) => {
  refuseReplays(file.name);
  return !/\.(mbf|abf)$/i.test(file.name) && !looksLikeMbf(file.bytes);
};

export const readBoardFile = (file: NamedBytes, largestSide: number): BoardFile =>
  isText(file)
    ? readBoard(decodeText(file.bytes), largestSide)
    : { board: readMbf(file.bytes, largestSide) };
