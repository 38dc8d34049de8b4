import { listOf, say, type Phrase } from '../../../../core/language/phrase';
import type { Size } from '../../../../core/limits';
import { excerpt, Refusal } from '../../../../core/refusal';
import { foldCase } from '../../../../core/text/text';
import { cellName, columnName, type Cell } from '../board/board';
import {
  copyField,
  FLAGGED,
  HIDDEN,
  OPEN,
  playInPlace,
  type Field,
  type Move,
} from '../board/field';

export type Command =
  | { kind: 'save' | 'load'; name: string }
  | { kind: 'new' | 'quit' | 'blank' }
  | { kind: 'moves'; text: string };

const WORDS = new Map<string, 'save' | 'load' | 'new' | 'quit'>([
  ['elment', 'save'],
  ['save', 'save'],
  ['betolt', 'load'],
  // This is how `betölt` arrives when it is piped in from a file in a Windows code page.
  ['bet\ufffdlt', 'load'],
  ['load', 'load'],
  ['new', 'new'],
  ['quit', 'quit'],
]);

export const LONGEST_LINE = 10_000;

const firstWord = (text: string) => text.trim().split(/\s/, 1)[0];

export function parseCommand(line: string): Command {
  if (line.length > LONGEST_LINE)
    throw new Refusal(say('mines.lineTooLong', { limit: LONGEST_LINE }));
  const parts = line.split(',').filter((part) => part.trim() !== '');
  if (parts.length === 0) return { kind: 'blank' };
  const word = parts.map(firstWord).find((each) => WORDS.has(foldCase(each))) ?? '';
  const kind = WORDS.get(foldCase(word));
  if (!kind) return { kind: 'moves', text: line };
  const rest = parts[0].trim().slice(word.length).trim();
  const takesName = kind === 'save' || kind === 'load';
  if (parts.length > 1 || (rest && !takesName))
    throw new Refusal(say('mines.standsAlone', { word }));
  if (!takesName) return { kind };
  if (!rest) throw new Refusal(say('mines.nameMissing', { word }));
  return { kind, name: rest.replace(/^"(.+)"$/, '$1').normalize() };
}

const tidy = (text: string) => foldCase(text).replace(/\s/g, '').toUpperCase();

export function parseCell(size: Size, text: string, command = excerpt(tidy(text))): Cell {
  const match = /^([A-Z]+)(\d+)$/.exec(tidy(text));
  if (!match) throw new Refusal(say('mines.notACommand', { command: excerpt(text.trim()) }));
  const column = Array.from(match[1]).reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  );
  const row = Number(match[2]);
  if (column > size.width)
    throw new Refusal(say('mines.noSuchColumn', { command, last: columnName(size.width - 1) }));
  if (row < 1 || row > size.height)
    throw new Refusal(say('mines.noSuchRow', { command, last: size.height }));
  return (row - 1) * size.width + column - 1;
}

export function parseMoves(size: Size, line: string): Move[] {
  return line
    .split(',')
    .filter((part) => part.trim() !== '')
    .map((part) => {
      const flags = /^[A-Z]+\d+!$/.test(tidy(part));
      const cell = parseCell(size, flags ? tidy(part).slice(0, -1) : part, excerpt(tidy(part)));
      return { kind: flags ? 'flag' : 'open', cell };
    });
}

/**
 * Tells of the flags that a line cannot put, because an earlier command of the same line floods their cells.
 * Such a line is not refused, since the refusal would show where the flood goes.
 */
export function lateFlagsIn(field: Field, moves: Move[]): Phrase | undefined {
  const copy = copyField(field);
  const late: string[] = [];
  for (const move of moves) {
    if (move.kind === 'flag' && copy.marks[move.cell] === OPEN && copy.phase === 'playing')
      late.push(cellName(field.board, move.cell));
    playInPlace(copy, move);
  }
  return late.length > 0
    ? say('mines.lateFlags', { cells: listOf(late), count: late.length })
    : undefined;
}

/** Judges a line only by what the player can see, so that a refusal never gives a mine away. */
export function refusalOfLine(field: Field, moves: Move[]): Refusal | undefined {
  if (field.phase !== 'playing') return new Refusal(say('mines.gameOver'));
  const changedMarks = new Map<Cell, number>();
  for (const { kind, cell } of moves) {
    const mark = changedMarks.get(cell) ?? field.marks[cell];
    if (kind === 'flag' && mark === OPEN)
      return new Refusal(say('mines.alreadyOpen', { command: `${cellName(field.board, cell)}!` }));
    if (kind === 'open' && mark === FLAGGED)
      return new Refusal(say('mines.flagged', { cell: cellName(field.board, cell) }));
    changedMarks.set(cell, kind === 'open' ? OPEN : mark === FLAGGED ? HIDDEN : FLAGGED);
  }
  return undefined;
}

export function requirePlayable(field: Field, moves: Move[]): void {
  const refusal = refusalOfLine(field, moves);
  if (refusal) throw refusal;
}
