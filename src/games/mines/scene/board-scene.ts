import { signal } from '@preact/signals';
import { distance, inset } from '../../../core/geometry';
import { drawConfetti } from '../../../stage/confetti';
import type { Layer } from '../../../stage/layer';
import { onHover } from '../../../stage/pointers';
import { easeBack, StageScene } from '../../../stage/scene';
import type { Picture } from '../../../stage/textures';
import type { Viewport } from '../../../stage/viewport';
import { palette } from '../../../ui/theme';
import type { Cell } from '../rules/board';
import type { Field } from '../rules/field';
import { FACE, paintFace } from './art';
import { Grid } from './grid';

const FLIP = 170;
const RIPPLE_PER_CELL = 22;
const LONGEST_RIPPLE = 500;

/** What both modes share: cells that flip in a ripple from the last move, and their labels. */
export abstract class BoardScene extends StageScene {
  protected readonly grid: Grid;
  protected readonly hovered = signal<Cell | undefined>();
  protected readonly pressed = signal<readonly Cell[]>([]);
  protected over!: Layer;
  private cells!: Layer;
  private labels!: Layer;
  private top!: Layer;
  private shown?: { field: Field; faces: number[]; before: number[]; flipsAt: Float64Array };
  private sheet!: Picture;
  private wonAt = -Infinity;

  constructor(
    viewport: Viewport,
    private readonly classic: boolean,
  ) {
    super('mines');
    this.grid = new Grid(viewport);
  }

  protected abstract faceOf(field: Field, cell: Cell): number;

  protected setUp(): void {
    [this.cells, this.over, this.labels, this.top] = [
      this.layer(),
      this.layer(),
      this.layer(),
      this.layer(),
    ];
    this.own(onHover(this.canvas, (at) => (this.hovered.value = at && this.grid.cellAt(at))));
  }

  protected drawBoard(field: Field, lastCell: Cell, marked = this.hovered.value): void {
    this.grid.layOut(this.area, field.board, !this.classic);
    const { faces, before, flipsAt } = this.follow(field, lastCell);
    const { box, scale, visible } = this.grid.viewport;
    const sheet = this.pictures.sheet('faces', scale, FACE.count, (brush, face) =>
      paintFace(brush, face, palette.value, this.classic),
    );
    this.sheet = sheet;
    const stretch = scale / sheet.width;
    const pressed = this.pressed.value;
    const now = performance.now();
    for (let y = visible.y; y < visible.y + visible.height; y++) {
      for (let x = visible.x; x < visible.x + visible.width; x++) {
        const cell = this.grid.cellOn(x, y);
        const [left, top] = [box.x + (x + 0.5) * scale, box.y + (y + 0.5) * scale];
        const face =
          faces[cell] === FACE.hidden && pressed.includes(cell) ? FACE.pressed : faces[cell];
        this.cells.put(sheet, left, top, face, stretch);
        const flipped = now > flipsAt[cell] + FLIP ? 1 : this.progress(flipsAt[cell], FLIP);
        if (flipped === 1) continue;
        if (face === FACE.flag)
          this.over.put(sheet, left, top, face, 1.35 - 0.35 * easeBack(flipped));
        else this.over.put(sheet, left, top, before[cell], 1 - 0.5 * flipped).setAlpha(1 - flipped);
      }
    }
    const hovered = this.hovered.value;
    const isClosed =
      hovered !== undefined && field.phase === 'playing' && faces[hovered] >= FACE.hidden;
    if (isClosed) this.outline(hovered, palette.value.ink, 0.5);
    this.setCursor(isClosed ? 'pointer' : '');
    this.grid.drawLabels(this.labels, marked);
    drawConfetti(this, this.top, this.wonAt);
    this.publish({ x: box.x, y: box.y, scale, turned: this.grid.turned });
  }

  protected outline(cell: Cell, colour: string, alpha = 1): void {
    const box = this.grid.boxOf(cell);
    const width = Math.max(2, box.width / 16);
    this.over.box(inset(box, width / 2), box.width / 6, { stroke: colour, width, alpha });
  }

  /** A mine that is proven but not flagged. */
  protected ghostFlag(cell: Cell): void {
    const { x, y } = this.grid.boxOf(cell);
    this.over.place(this.sheet, x, y, FACE.flag).setAlpha(0.55);
  }

  private follow(field: Field, lastCell: Cell) {
    const old = this.shown;
    if (old?.field === field) return old;
    const faces = Array.from(field.marks, (_, cell) => this.faceOf(field, cell));
    if (old?.faces.length !== faces.length) {
      return (this.shown = {
        field,
        faces,
        before: [...faces],
        flipsAt: new Float64Array(faces.length).fill(-Infinity),
      });
    }
    const now = performance.now();
    const origin = this.grid.placeOf(lastCell);
    faces.forEach((face, cell) => {
      if (face === old.faces[cell]) return;
      old.before[cell] = old.faces[cell];
      old.flipsAt[cell] =
        now + Math.min(LONGEST_RIPPLE, distance(origin, this.grid.placeOf(cell)) * RIPPLE_PER_CELL);
    });
    if (field.phase === 'won' && old.field.phase === 'playing') this.wonAt = now;
    return (this.shown = { ...old, field, faces });
  }
}
