// Fumen is the text in which stackers share tetromino boards. Its comment `#Q=[held](piece)next` gives the queue.
import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import { EMPTY, SIGNS, type Position } from './position';
import { MOST_PAGES } from './rules';

const LONGEST = 20_000;
const TALLEST = 23;
/** Fumen's letter for each value of a cell. */
const CELLS = `_${SIGNS.tetrominoes}X`;
const QUIZ = /^#Q=\[([A-Z]?)\]\(([A-Z]?)\)([A-Z]*)/;
const WORD = /^[A-Za-z][a-z]+\??$/;
/** A line of capitals may be the end of a code, or a word such as "OK". */
const CAPITALS = /^[A-Z]+$/;

export interface Fumen {
  /** There is one position for each page. */
  positions: Position[];
  /** The rows that were full. No piece could clear them, so the positions leave them out. */
  fullRows: number;
}

const tooLong = () =>
  new Refusal(say('tetris.fumen.tooLong', { most: LONGEST, pages: MOST_PAGES }));

const rowsOn = ({ field }: Page) =>
  field.str({ garbage: false, separator: ' ' }).split(' ').filter(Boolean);
const isFull = (row: string) => !row.includes('_');

const piecesIn = (signs: string) =>
  Array.from(signs)
    .filter((sign) => SIGNS.tetrominoes.includes(sign))
    .slice(0, MOST_PAGES)
    .join('');

/** If the page has no `#Q=` comment, its queue is the pieces that this and the later pages place. */
function positionOn(page: Page, pages: Page[]): Position {
  const { comment, index } = page;
  const pile = rowsOn(page)
    .filter((row) => !isFull(row))
    .map((row) => Array.from(row, (cell) => CELLS.indexOf(cell)).join(''));
  const quiz = QUIZ.exec(comment.replace(/\s/g, '').toUpperCase());
  const placed = pages
    .slice(index)
    .map(({ operation, flags }) => (flags.lock && operation?.type) || '');
  const queue = piecesIn(quiz ? quiz[2] + quiz[3] : placed.join(''));
  return { ...EMPTY, pile, queue, held: piecesIn(quiz?.[1] ?? '') };
}

/** Returns undefined if the code is cut short or damaged, for which the library's errors name no cause. */
function decoded(code: string): Fumen | undefined {
  try {
    const pages = decoder.decode(code);
    if (pages.length > MOST_PAGES) throw tooLong();
    if (pages.length === 0) return undefined;
    return {
      positions: pages.map((page) => positionOn(page, pages)),
      fullRows: pages.flatMap(rowsOn).filter(isFull).length,
    };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return undefined;
  }
}

/** The code's first line, and each line after it that has only a code's characters. */
function linesFrom(first: RegExpExecArray): string[] {
  const next = /[^\S\n]*\n\s*([A-Za-z\d+/?]+)(?=[^\S\n]*(?:\n|$))/y;
  next.lastIndex = first.index + first[0].length;
  // The first letter only chooses one of the fumen site's views.
  const lines = [`v${first[0].slice(1)}`];
  for (let length = first[0].length; length <= LONGEST;) {
    const line = next.exec(first.input)?.[1];
    if (!line) return lines;
    lines.push(line);
    length += line.length;
  }
  throw tooLong();
}

/** The code may be part of a link or a message, and may run over several lines. */
export function readFumen(text: string): Fumen {
  const plain = text.replace(/%(40|2B|2F|3F)/gi, decodeURIComponent);
  const found = /[vmd]11[05]@[a-z\d+/?]*/i.exec(plain);
  if (!found) throw new Refusal(say('tetris.fumen.missing'));
  const lines = linesFrom(found);
  // A word under the code has a code's characters too. It is passed over, unless the code is cut short without it.
  const firstWord = lines.findIndex((line) => WORD.test(line));
  const end = firstWord < 0 ? lines.length : firstWord;
  const endsInCapitals = CAPITALS.test(lines[end - 1]);
  for (const count of [end, end + 1, ...(endsInCapitals ? [end - 1] : [])]) {
    const fumen = decoded(lines.slice(0, count).join(''));
    if (fumen) return fumen;
  }
  const line = plain.slice(0, found.index).split('\n').length;
  throw new Refusal(say('tetris.fumen.damaged', { line }));
}

export function writeFumen({ pile, queue, held }: Position): string {
  const cells = Array.from(pile.slice(-TALLEST).join(''), (cell) => CELLS[Number(cell)]);
  const comment = queue ? `#Q=[${held}](${queue[0]})${queue.slice(1)}` : `#Q=[](${held})`;
  return encoder.encode([{ field: Field.create(cells.join('')), comment }]);
}
