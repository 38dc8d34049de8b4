import { paintBox, paintLine } from '../../../platform/brush';
import type { Preview } from '../../../platform/preview';
import { paintBlock } from '../art/blocks';
import { cellsOf, type Piece } from '../rules/pieces/pieces';

const SIDE = 18;
const LEFT = 17;
const TOP = 6;
const SECONDS_A_PIECE = 0.8;

const PIECES: Piece[] = [
  { shape: 'square', colour: 5, turn: 0, x: 0, y: 4 },
  { shape: 'domino', colour: 2, turn: 0, x: 2, y: 5 },
  { shape: 'square', colour: 4, turn: 0, x: 5, y: 4 },
  { shape: 'domino', colour: 6, turn: 0, x: 2, y: 4 },
  { shape: 'domino', colour: 3, turn: 1, x: 0, y: 2 },
  { shape: 'square', colour: 1, turn: 0, x: 1, y: 2 },
  { shape: 'domino', colour: 6, turn: 0, x: 5, y: 3 },
  { shape: 'domino', colour: 5, turn: 1, x: 3, y: 2 },
  { shape: 'domino', colour: 1, turn: 1, x: 4, y: 4 },
];
const LAID_AT_FIRST = 3;

export const preview: Preview = (brush, seconds, colours) => {
  const beat =
    LAID_AT_FIRST + ((seconds / SECONDS_A_PIECE) % (PIECES.length - LAID_AT_FIRST + 1.5));
  const clearing = Math.max(0, beat - PIECES.length);
  brush.save();
  paintBox(brush, { x: LEFT, y: TOP, width: 7 * SIDE, height: 6 * SIDE }, 0, {
    fill: colours.paper,
  });
  brush.clip();
  PIECES.slice(0, Math.floor(beat) + 1).forEach((piece, index) => {
    const above = Math.max(0, 1 - (beat - index)) * (piece.y + 2);
    for (const { x, y } of cellsOf(piece)) {
      brush.save();
      brush.globalAlpha = Math.max(
        0,
        y >= 4 ? 1 - clearing * 2 : Math.min(1, (1.5 - clearing) * 3),
      );
      brush.translate(
        LEFT + x * SIDE,
        TOP + (y - above + (y < 4 ? 2 * Math.min(1, clearing) ** 3 : 0)) * SIDE,
      );
      brush.scale(SIDE / 100, SIDE / 100);
      paintBlock(brush, piece.colour, colours);
      brush.restore();
    }
  });
  brush.restore();
  const right = LEFT + 7 * SIDE + 1;
  const bottom = TOP + 6 * SIDE + 1;
  paintLine(brush, [LEFT - 1, TOP, LEFT - 1, bottom, right, bottom, right, TOP], {
    stroke: colours.ink,
  });
};
