import { signal } from '@preact/signals';
import Phaser from 'phaser';
import { clamp, distance, inset } from '../../../core/geometry';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import { onHover } from '../../../stage/pointers';
import { StageScene, type Motion } from '../../../stage/scene';
import type { Picture } from '../../../stage/textures';
import type { Cell } from '../rules/board';
import type { Field } from '../rules/field';
import { FACE, paintFace } from './art';
import { Grid } from './grid';

/** Milliseconds. */
const FLIP = 170;
const RIPPLE_PER_CELL = 22;
const LONGEST_RIPPLE = 500;
const WAVE = LONGEST_RIPPLE + FLIP;

/** How a mode shows its cells. */
export interface BoardLook {
  isClassic: boolean;
  hasLabels: boolean;
  faceOf: (field: Field, cell: Cell) => number;
}

/** A cell that is turning over. The cells of one move share a tween, and each waits for its own moment in it. */
interface Flip {
  from: number;
  wave: Motion;
  delay: number;
}

/** The board of both modes: cells that flip in a ripple from the last move, and their labels. */
export class MinesScene extends StageScene {
  readonly hovered = signal<Cell | undefined>();
  readonly pressed = signal<readonly Cell[]>([]);
  grid!: Grid;
  over!: Layer;
  private cells!: Layer;
  private labels!: Layer;
  private shown?: { field: Field; faces: number[]; flips: (Flip | undefined)[] };
  private sheet!: Picture;

  constructor() {
    super('mines');
  }

  protected setUp(): void {
    this.grid = new Grid(this.viewport);
    [this.cells, this.over, this.labels] = [this.boardLayer(), this.layer(), this.layer()];
    this.shown = this.hovered.value = undefined;
    onHover(this, (at) => (this.hovered.value = at && this.grid.cellAt(at)));
  }

  drawBoard(look: BoardLook, field: Field, lastCell: Cell, marked = this.hovered.value): void {
    this.grid.layOut(this.area, field.board, {
      mayTurn: !look.isClassic,
      hasLabels: look.hasLabels,
    });
    const { faces, flips } = this.follow(look, field, lastCell);
    const { box, scale, visible } = this.grid.viewport;
    const sheet = this.pictures.sheet('faces', scale, FACE.count, (brush, face) =>
      paintFace(brush, face, palette.value, look.isClassic),
    );
    this.sheet = sheet;
    const pressed = this.pressed.value;
    for (let y = visible.y; y < visible.y + visible.height; y++) {
      for (let x = visible.x; x < visible.x + visible.width; x++) {
        const cell = this.grid.cellOn(x, y);
        const face =
          faces[cell] === FACE.hidden && pressed.includes(cell) ? FACE.pressed : faces[cell];
        this.cells.put(sheet, x + 0.5, y + 0.5, face, 1 / sheet.width);
        const flip = flips[cell];
        if (flip && flip.wave.value < 1) this.drawFlip(cell, face, flip);
      }
    }
    const hovered = this.hovered.value;
    const isClosed =
      hovered !== undefined && field.phase === 'playing' && faces[hovered] >= FACE.hidden;
    if (isClosed) this.outline(hovered, palette.value.ink, 0.5);
    this.canvas.style.cursor = isClosed ? 'pointer' : '';
    if (this.viewport.isFitted) this.over.box(inset(box, -1), 3, { stroke: palette.value.ink });
    if (look.hasLabels) this.grid.drawLabels(this.labels, marked);
    this.publish({
      x: box.x,
      y: box.y,
      scale,
      turned: this.grid.turned,
      hasLabels: look.hasLabels,
    });
  }

  outline(cell: Cell, colour: string, alpha = 1): void {
    const box = this.grid.boxOf(cell);
    const width = Math.max(2, box.width / 16);
    this.over.box(inset(box, width / 2), box.width / 6, { stroke: colour, width, alpha });
  }

  /** A mine that is proven but not flagged. */
  ghostFlag(cell: Cell): void {
    const { x, y } = this.grid.boxOf(cell);
    this.over.place(this.sheet, x, y, FACE.flag).setAlpha(0.55);
  }

  private drawFlip(cell: Cell, face: number, { from, wave, delay }: Flip): void {
    const flipped = clamp((wave.value * WAVE - delay) / FLIP, 0, 1);
    if (flipped === 1) return;
    const { x, y, width } = this.grid.boxOf(cell);
    const put = (frame: number, size: number) =>
      this.over.put(this.sheet, x + width / 2, y + width / 2, frame, size);
    if (face === FACE.flag) put(face, 1.35 - 0.35 * Phaser.Math.Easing.Back.Out(flipped));
    else put(from, 1 - 0.5 * flipped).setAlpha(1 - flipped);
  }

  private follow({ faceOf }: BoardLook, field: Field, lastCell: Cell) {
    const old = this.shown;
    if (old?.field === field) return old;
    const faces = Array.from(field.marks, (_, cell) => faceOf(field, cell));
    if (old?.faces.length !== faces.length) return (this.shown = { field, faces, flips: [] });
    const origin = this.grid.placeOf(lastCell);
    let wave: Motion | undefined;
    faces.forEach((face, cell) => {
      if (face === old.faces[cell]) return;
      const delay = Math.min(
        LONGEST_RIPPLE,
        distance(origin, this.grid.placeOf(cell)) * RIPPLE_PER_CELL,
      );
      old.flips[cell] = { from: old.faces[cell], wave: (wave ??= this.tween(WAVE)), delay };
    });
    return (this.shown = { ...old, field, faces });
  }
}
