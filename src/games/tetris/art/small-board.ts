import type { SmallBoard } from '../../room-entry';
import { cellsOf } from '../rules/pieces/pieces';
import type { Playfield } from '../rules/play/playfield';
import { rowsWaiting } from '../rules/play/rubble';
import { colourOf } from './colours';

/** A block's side, in cells. The rest is the gap that tells two blocks apart. */
const BLOCK = 0.9;
const METER_WIDTH = 0.4;

export const smallWell = ({ well: { width, height } }: Playfield): SmallBoard<Playfield> => ({
  size: { width, height },
  look(field) {
    const { x = 0, y = 0, turn = 0, shape = '' } = field.falling?.piece ?? {};
    return `${field.piecesPlaced} ${field.rubbleRows} ${rowsWaiting(field)} ${shape} ${x} ${y} ${turn}`;
  },
  paint(brush, field, palette) {
    const { well, falling } = field;
    const paintBlock = (x: number, y: number, colour: number) => {
      brush.fillStyle = colourOf(colour, palette);
      brush.fillRect(x + (1 - BLOCK) / 2, y + (1 - BLOCK) / 2, BLOCK, BLOCK);
    };
    brush.fillStyle = palette.paper;
    brush.fillRect(0, 0, width, height);
    for (let y = Math.max(0, height - well.pileHeight); y < height; y++)
      for (let x = 0; x < width; x++) if (well.at(x, y)) paintBlock(x, y, well.at(x, y));
    if (falling)
      for (const { x, y } of cellsOf(falling.piece)) paintBlock(x, y, falling.piece.colour);
    brush.fillStyle = palette.bad;
    brush.fillRect(0, height - rowsWaiting(field), METER_WIDTH, rowsWaiting(field));
  },
});
