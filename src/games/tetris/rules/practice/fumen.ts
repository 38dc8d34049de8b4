// Fumen is the text in which stackers share tetromino boards. Its comment `#Q=[held](piece)next` gives the queue.
import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { say } from '../../../../core/phrase';
import { Refusal } from '../../../../core/refusal';
import { EMPTY, SIGNS, type Position } from './position';
import { MOST_POSITIONS } from './practice';

const LONGEST = 20_000;
const TALLEST = 23;
/** By a cell's value. */
const CELLS = `_${SIGNS.tetrominoes}X`;
const QUIZ = /^#Q=\[([A-Z]?)\]\(([A-Z]?)\)([A-Z]*)/;

const piecesIn = (signs: string) =>
  Array.from(signs)
    .filter((sign) => SIGNS.tetrominoes.includes(sign))
    .slice(0, MOST_POSITIONS)
    .join('');

/** Without a quiz, the queue is the pieces that the pages go on to place. */
function positionOn({ field, comment, index }: Page, pages: Page[]): Position {
  const pile = field
    .str({ garbage: false, separator: ' ' })
    .split(' ')
    .filter((row) => row.includes('_'))
    .map((row) => Array.from(row, (cell) => CELLS.indexOf(cell)).join(''));
  const quiz = QUIZ.exec(comment.replace(/\s/g, '').toUpperCase());
  const placed = pages
    .slice(index)
    .map(({ operation, flags }) => (flags.lock && operation?.type) || '');
  const queue = piecesIn(quiz ? quiz[2] + quiz[3] : placed.join(''));
  return { ...EMPTY, pile, queue, held: piecesIn(quiz?.[1] ?? '') };
}

/** A position for each page. The code may be part of a link or a message, and may run over several lines. */
export function readFumen(text: string): Position[] {
  const plain = text.replace(/%(40|2B|2F|3F)/gi, decodeURIComponent);
  const found = /[vmd]11[05]@(?:[A-Za-z\d+/?]|\s*\n\s*(?=[A-Za-z\d+/?]+\s*$))*/m.exec(
    plain.slice(0, 2 * LONGEST),
  );
  if (!found) throw new Refusal(say('tetris.fumen.missing'));
  const line = plain.slice(0, found.index).split('\n').length;
  const tooLong = new Refusal(
    say('tetris.fumen.tooLong', { most: LONGEST, pages: MOST_POSITIONS }),
  );
  if (found[0].length > LONGEST) throw tooLong;
  const damaged = new Refusal(say('tetris.fumen.damaged', { line }));
  try {
    const pages = decoder.decode(found[0]);
    if (pages.length === 0 || pages.length > MOST_POSITIONS) throw pages.length ? tooLong : damaged;
    return pages.map((page) => positionOn(page, pages));
  } catch (error) {
    // The library's own errors name no cause.
    throw error instanceof Refusal ? error : damaged;
  }
}

export function writeFumen({ pile, queue, held }: Position): string {
  const cells = Array.from(pile.slice(-TALLEST).join(''), (cell) => CELLS[Number(cell)]);
  const comment = queue ? `#Q=[${held}](${queue[0]})${queue.slice(1)}` : `#Q=[](${held})`;
  return encoder.encode([{ field: Field.create(cells.join('')), comment }]);
}
