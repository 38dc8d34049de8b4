import { paintBox } from '../../../platform/brush';
import type { Preview } from '../../../platform/preview';
import { makeBoard } from '../rules/board/board';
import { fieldOf, FLAGGED, OPEN, play, type Field, type Move } from '../rules/board/field';
import { FACE, paintFace } from '../art/faces';
import { meadowColours } from '../art/turf';

const ROWS = ['....*.', '......', '*....*', '..*...'];
const SIDE = 26;
const FRAME = { x: 2, y: 8, width: 6 * SIDE, height: 4 * SIDE };

const board = makeBoard(
  { width: 6, height: 4 },
  Uint8Array.from(ROWS.join(''), (symbol) => Number(symbol === '*')),
);
const moves = [1, 12, 18, 13, 19, 20, 14, 15, 4, 10, 16, 21, 22, 17, 11, 5, 23].map(
  (cell): Move => ({ kind: board.mines[cell] ? 'flag' : 'open', cell }),
);
const fields = moves.reduce(
  (past, move) => [...past, play(past[past.length - 1], move)],
  [fieldOf(board)],
);

function faceOf({ marks }: Field, cell: number): number {
  if (marks[cell] === OPEN) return board.counts[cell];
  return marks[cell] === FLAGGED ? FACE.flag : FACE.hidden;
}

export const preview: Preview = (brush, seconds, colours) => {
  const field = fields[Math.min(Math.floor(seconds * 2) % (fields.length + 2), fields.length - 1)];
  paintBox(brush, FRAME, 2, { fill: meadowColours(colours).soil });
  field.marks.forEach((_, cell) => {
    brush.save();
    brush.translate(2 + (cell % board.width) * SIDE, 8 + Math.floor(cell / board.width) * SIDE);
    brush.scale(SIDE / 100, SIDE / 100);
    paintFace(brush, faceOf(field, cell), colours, 'meadow');
    brush.restore();
  });
  paintBox(brush, FRAME, 2, {
    stroke: colours.ink,
    width: 1.5,
  });
};
