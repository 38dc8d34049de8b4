import { inset, type Box, type Point } from '../../../core/geometry';
import { say, type Phrase } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { paintBox, square } from '../../../platform/brush';
import type { Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import type { Picture } from '../../../stage/textures';
import { palette } from '../../../platform/theme';
import { paintCells } from '../art/blocks';
import { colourOf } from '../art/colours';
import { atLevel } from '../rules/config';
import { offsetsOf, RUBBLE, type Piece } from '../rules/pieces/pieces';
import type { Playfield } from '../rules/play/playfield';
import type { WellPainter } from './well-painter';
import type { WellSlot } from './well-slot';

/** The width of a column beside the well, in cells, with its gap. */
export const COLUMN_CELLS = { roomy: 4, tight: 2.6 };

const OVERTIME_WARNING = 10_000;

/** Draws what is around the well: the held piece, the next pieces, the coming rubble and the ghost's small well. */
export class Trays {
  private readonly layer: Layer;
  /** The side of a cell in the trays. */
  private cell = 1;

  constructor(
    private readonly scene: StageScene,
    private readonly painter: WellPainter,
    private readonly slot: WellSlot,
  ) {
    this.layer = scene.layer(slot.camera);
  }

  /** If there is little room, all trays share one column on the right. Returns the room that is left under them. */
  draw(
    field: Playfield,
    { isRoomy, meter, column }: { isRoomy: boolean; meter: number; column: number },
  ) {
    const { box, side } = this.painter;
    const gap = side * (isRoomy ? 0.55 : 0.35);
    const width = side * (isRoomy ? COLUMN_CELLS.roomy : column) - gap;
    const usualWidth = side * COLUMN_CELLS[isRoomy ? 'roomy' : 'tight'] - gap;
    this.cell = Math.floor(usualWidth / (field.config.pieces === 'dominoes' ? 3.6 : 4.7));
    const right = box.x + box.width + gap;
    const x = isRoomy ? box.x - meter * side - gap - width : right;
    const next = field.deal.pieces.slice(
      field.piecesTaken,
      field.piecesTaken + field.config.nextPieces,
    );
    const hold = say('tetris.action.hold');
    const belowHold = field.config.hold
      ? this.tray({ x, y: box.y }, width, hold, [field.held], field.mayHold ? 1 : 0.4)
      : box.y;
    const belowNext =
      next.length > 0
        ? this.tray({ x: right, y: isRoomy ? box.y : belowHold }, width, say('tetris.next'), next)
        : belowHold;
    if (field.phase === 'playing') this.drawRubble(field);
    const y = isRoomy ? belowHold : belowNext;
    return { x, y, width, height: box.y + box.height - y };
  }

  private label(text: string, { x, y }: Point, width: number): number {
    const size = Math.min(22, Math.max(11, this.painter.side * 0.45));
    this.layer.text(
      text,
      { x: x + width / 2, y: y + size * 0.6 },
      size,
      palette.value.faint,
      width,
    );
    return y + size * 1.45;
  }

  /** Returns the `y` at which the next thing can be drawn. */
  private tray(
    at: Point,
    width: number,
    name: Phrase,
    pieces: (Piece | undefined)[],
    alpha = 1,
  ): number {
    const { card, line } = palette.value;
    const top = this.label(t(name), at, width);

    const { cell } = this;
    const slot = cell * 2.75;
    const box = { x: 1, y: 1, width, height: slot * pieces.length + cell * 0.3 };
    const ground = this.scene.pictures.picture(
      `tray ${this.slot.name} of ${pieces.length}`,
      inset(box, -1),
      (brush) => paintBox(brush, box, 8, { fill: card, stroke: line, width: 1.5 }),
    );
    this.layer.place(ground, at.x - 1, top - 1);
    pieces.forEach((piece, index) => {
      if (!piece) return;
      const picture = this.pictureOf(piece);
      const x = at.x + (width - picture.width) / 2;
      const y = top + cell * 0.15 + (index + 0.5) * slot - picture.height / 2;
      this.layer.place(picture, x, y).setAlpha(alpha);
    });
    return top + slot * pieces.length + cell * 0.8;
  }

  /** A whole piece is one image, because the trays of two wells would otherwise need as many images as their piles. */
  private pictureOf(piece: Piece): Picture {
    const { cell } = this;
    const { name, paint } = this.painter.skin;
    const cells = offsetsOf(piece);
    const xs = cells.map(({ x }) => x);
    const ys = cells.map(({ y }) => y);
    const left = Math.min(...xs);
    const top = Math.min(...ys);
    return this.scene.pictures.picture(
      `tray ${this.slot.name} ${piece.shape} ${piece.turn} ${piece.colour}`,
      { width: (Math.max(...xs) + 1 - left) * cell, height: (Math.max(...ys) + 1 - top) * cell },
      (brush) => {
        brush.translate(-left * cell, -top * cell);
        paintCells(brush, cells, cell, () => paint(brush, piece.colour, palette.value));
      },
      name,
    );
  }

  /** The next row of rubble shows under the floor with its gap, and fills up as its time comes. */
  private drawRubble({ config, deal, rubbleRows, rubbleAt, time, level, well }: Playfield): void {
    const gap = deal.gaps.at(rubbleRows);
    if (!config.rubble || !gap) return;
    const { box, side } = this.painter;
    const left = Math.max(0, rubbleAt - time);
    // In a match the floor rises only in overtime, so the row is shown only shortly before that.
    if (config.attack && left > OVERTIME_WARNING) return;
    const span = atLevel(config.rubble, level);
    const due = Math.max(0, 1 - left / (config.attack ? Math.min(span, OVERTIME_WARNING) : span));
    const colour = left < 2000 ? palette.value.bad : colourOf(RUBBLE, palette.value);
    for (let x = 0; x < well.width; x++) {
      if (x >= gap.x && x < gap.x + gap.width) continue;
      const cell = {
        x: box.x + x * side + 2,
        y: box.y + box.height + 7,
        width: side - 4,
        height: side * 0.45,
      };
      this.layer.box(
        { ...cell, y: cell.y + cell.height * (1 - due), height: cell.height * due },
        3,
        { fill: colour, alpha: 0.75 },
      );
      this.layer.box(cell, 3, { stroke: colour, width: 1.5 });
    }
  }

  drawGhost({ well, rows, falling }: Playfield, room: Box): void {
    const top = this.label(t(say('tetris.ghostRows', { rows })), room, room.width);
    const side = Math.min(room.width / well.width, (room.y + room.height - top) / well.height);
    const left = room.x + (room.width - side * well.width) / 2;
    const block = (x: number, y: number, value: number) =>
      this.layer.box(square(left + x * side, top + y * side, side * 0.9), 0, {
        fill: colourOf(value, palette.value),
        alpha: 0.75,
      });
    this.layer.box(
      { x: left - 1, y: top - 1, width: side * well.width + 2, height: side * well.height + 2 },
      2,
      { fill: palette.value.card, stroke: palette.value.line, width: 1.5 },
    );
    for (let y = 0; y < well.height; y++)
      for (const [x, value] of well.row(y).entries()) if (value > 0) block(x, y, value);
    if (!falling) return;
    const { piece } = falling;
    for (const { x, y } of offsetsOf(piece))
      if (piece.y + y >= 0) block(piece.x + x, piece.y + y, piece.colour);
  }
}
