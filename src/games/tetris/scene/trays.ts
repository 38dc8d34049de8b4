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

/** The height of the row of trays above the well, in cells, with its gap. */
export const ROW_CELLS = 2;

const OVERTIME_WARNING = 10_000;

const nextIn = ({ deal, piecesTaken, config }: Playfield) =>
  deal.pieces.slice(piecesTaken, piecesTaken + config.nextPieces);

/** Draws what is around the well: the held piece, the next pieces, the coming rubble and the ghost's small well. */
export class Trays {
  private readonly layer: Layer;
  /** A layer's shapes lie under its pictures, so the ghost's blocks need a layer above their card. */
  private readonly ghostLayer: Layer;
  /** The side of a cell in the trays. */
  private cell = 1;

  constructor(
    private readonly scene: StageScene,
    private readonly painter: WellPainter,
    private readonly slot: WellSlot,
  ) {
    this.layer = scene.layer(slot.camera);
    this.ghostLayer = scene.layer(slot.camera);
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
    const next = nextIn(field);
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

  /** For a tall, narrow screen: the trays lie side by side in a row that begins at `y`, above the well. */
  drawInRow(field: Playfield, y: number): void {
    const { box, side, wall } = this.painter;
    const height = side * (ROW_CELLS - 0.2);
    const whole = box.width + 2 * wall;
    const hold = { x: box.x - wall, y, width: 0.25 * whole, height };
    const next = { ...hold, x: hold.x + 0.27 * whole, width: 0.73 * whole };
    const widest = field.config.pieces === 'dominoes' ? 2.6 : 4.3;
    const fitting = next.width / Math.max(1, field.config.nextPieces) / widest;
    this.cell = Math.floor(Math.min(fitting, (height - this.labelHeight) / 2.3));
    if (field.config.hold)
      this.fill(hold, say('tetris.action.hold'), [field.held], field.mayHold ? 1 : 0.4);
    this.fill(next, say('tetris.next'), nextIn(field), 1, 'x');
    if (field.phase === 'playing') this.drawRubble(field);
  }

  private get labelHeight(): number {
    return Math.max(17, this.painter.side * 0.62);
  }

  /** Draws a card with a name at its top. Returns the room under the name. */
  private card(box: Box, name: Phrase): Box {
    const { card, line, faint } = palette.value;
    const { labelHeight } = this;
    const shape = { ...box, x: 1, y: 1 };
    const ground = this.scene.pictures.picture(
      `tray ${this.slot.name} ${Math.round(box.width)} ${Math.round(box.height)}`,
      inset(shape, -1),
      (brush) =>
        paintBox(brush, shape, labelHeight / 2.5, { fill: card, stroke: line, width: 1.5 }),
    );
    this.layer.place(ground, box.x - 1, box.y - 1);
    const middle = { x: box.x + box.width / 2, y: box.y + 0.6 * labelHeight };
    this.layer.text(t(name), middle, 0.68 * labelHeight, faint, box.width - 6);
    return { ...box, y: box.y + labelHeight, height: box.height - labelHeight };
  }

  /** Returns the `y` at which the next thing can be drawn. */
  private tray(
    at: Point,
    width: number,
    name: Phrase,
    pieces: (Piece | undefined)[],
    alpha = 1,
  ): number {
    const height = this.labelHeight + this.cell * 2.75 * pieces.length;
    this.fill({ ...at, width, height }, name, pieces, alpha);
    return at.y + height + this.cell * 0.5;
  }

  /** Draws a tray whose pieces follow each other along an axis. */
  private fill(
    box: Box,
    name: Phrase,
    pieces: (Piece | undefined)[],
    alpha: number,
    axis = 'y',
  ): void {
    const { x, y, width, height } = this.card(box, name);
    pieces.forEach((piece, index) => {
      if (!piece) return;
      const picture = this.pictureOf(piece);
      const along = (index + 0.5) / pieces.length;
      const [across, down] = axis === 'x' ? [along, 0.5] : [0.5, along];
      this.layer
        .place(
          picture,
          x + across * width - picture.width / 2,
          y + down * height - picture.height / 2,
        )
        .setAlpha(alpha);
    });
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
        y: box.y + box.height + this.painter.wall + 3,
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
    const inner = inset({ ...room, height: room.height - this.labelHeight }, 4);
    const side = Math.min(inner.width / well.width, inner.height / well.height);
    const height = this.labelHeight + side * well.height + 6;
    const top = this.card({ ...room, height }, say('tetris.ghostRows', { rows })).y;
    const left = room.x + (room.width - side * well.width) / 2;
    const block = (x: number, y: number, value: number) =>
      this.ghostLayer.box(square(left + x * side, top + y * side, side * 0.9), 0, {
        fill: colourOf(value, palette.value),
        alpha: 0.75,
      });
    for (let y = 0; y < well.height; y++)
      for (const [x, value] of well.row(y).entries()) if (value > 0) block(x, y, value);
    if (!falling) return;
    const { piece } = falling;
    for (const { x, y } of offsetsOf(piece))
      if (piece.y + y >= 0) block(piece.x + x, piece.y + y, piece.colour);
  }
}
