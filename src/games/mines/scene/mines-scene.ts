import { signal } from '@preact/signals';
import Phaser from 'phaser';
import { inset } from '../../../core/geometry';
import { remSize } from '../../../platform/device';
import { wornSkin } from '../../../platform/skins';
import { identityOf } from '../../../stage/identity';
import { Minimap } from '../../../stage/minimap';
import { setVoice } from '../../../platform/sound';
import { palette } from '../../../platform/theme';
import { arch, part } from '../../../stage/curves';
import type { Layer } from '../../../stage/layer';
import { onBoardGestures, type BoardDrag } from '../../../stage/gestures';
import { onHover, type Pointer } from '../../../stage/pointers';
import { StageScene } from '../../../stage/scene';
import type { Picture } from '../../../stage/textures';
import { VOICE } from '../modes/sounds';
import type { Cell } from '../rules/board/board';
import type { Field } from '../rules/board/field';
import { FACE, isMeadow, paintFace } from '../art/faces';
import { meadowColours, paintTurf, TURF_COUNT, turfAt } from '../art/turf';
import { Ground } from './ground';
import { overviewOf } from './overview';
import { Effects } from './effects';
import { Grid } from './grid';
import { progressOf, startWave, type Flip } from './waves';

const { Back, Cubic } = Phaser.Math.Easing;

/** How a mode shows its cells. */
export interface BoardLook {
  isClassic: boolean;
  hasLabels: boolean;
  /** True for a small position. Its cells may be large, and it is never turned to fill an upright screen. */
  isCloseUp?: boolean;
  /** Whether something lies buried under the board, for the player to uncover. */
  hasFind?: boolean;
  faceOf: (field: Field, cell: Cell) => number;
}

/** Draws the board and its labels for every mode. Cells that change flip in a wave that spreads from the last move. */
export class MinesScene extends StageScene {
  readonly hovered = signal<Cell | undefined>();
  readonly pressed = signal<readonly Cell[]>([]);
  grid!: Grid;
  over!: Layer;
  minimap!: Minimap;
  private ground!: Ground;
  private cells!: Layer;
  private labels!: Layer;
  private shown?: { field: Field; faces: number[]; flips: (Flip | undefined)[] };
  private effects!: Effects;
  private sheet!: Picture;

  constructor() {
    super('mines');
  }

  protected setUp(): void {
    this.grid = new Grid(this.viewport);
    this.cells = this.boardLayer();
    this.ground = new Ground(this, this.cells);
    this.over = this.layer();
    this.labels = this.layer();
    this.effects = new Effects(this, this.grid);
    this.minimap = new Minimap(this, this.viewport, 'bottomLeft');
    this.own(setVoice(VOICE));
    this.shown = this.hovered.value = undefined;
    onHover(this, (at) => (this.hovered.value = at && this.grid.cellAt(at)));
  }

  drawBoard(look: BoardLook, field: Field, lastCell: Cell, marked = this.hovered.value): void {
    this.grid.layOut(this.area, field.board, {
      mayTurn: !look.isClassic && !look.isCloseUp,
      isCloseUp: look.isCloseUp,
      isOver: field.phase !== 'playing',
      hasLabels: look.hasLabels,
    });
    const { faces, flips } = this.follow(look, field, lastCell);
    const { box, scale, visible } = this.grid.viewport;
    const colours = palette.value;
    const style = look.isClassic ? 'classic' : wornSkin('mines');
    const sheet = this.pictures.sheet(
      'faces',
      scale,
      FACE.count,
      (brush, face) => paintFace(brush, face, colours, style),
      style,
    );
    const turf =
      isMeadow(style) &&
      this.pictures.sheet('turf', scale, TURF_COUNT, (brush, frame) =>
        paintTurf(brush, frame, colours),
      );
    const buried = turf && look.hasFind ? field : undefined;
    if (turf) this.ground.drawBelow(buried, !look.hasLabels);
    this.sheet = sheet;
    const pressed = this.pressed.value;
    for (let y = visible.y; y < visible.y + visible.height; y++) {
      for (let x = visible.x; x < visible.x + visible.width; x++) {
        const cell = this.grid.cellOn(x, y);
        const flip = flips[cell];
        const progress = flip ? progressOf(flip) : 1;
        const own = flip && progress < 0 ? flip.from : faces[cell];
        const face = faces[cell] === FACE.hidden && pressed.includes(cell) ? FACE.pressed : own;
        if (turf && face === FACE.hidden)
          this.cells.put(turf, x + 0.5, y + 0.5, turfAt(x, y), 1 / turf.width);
        else this.cells.put(sheet, x + 0.5, y + 0.5, face, 1 / sheet.width);
        if (flip && progress >= 0 && progress < 1) this.drawFlip(flip, face, progress);
      }
    }
    this.ground.drawAbove(buried);
    this.effects.update();
    const hovered = this.hovered.value;
    const isClosed =
      hovered !== undefined && field.phase === 'playing' && faces[hovered] >= FACE.hidden;
    if (isClosed) this.outline(hovered, palette.value.ink, 0.5);
    this.canvas.style.cursor = isClosed ? 'pointer' : '';
    if (this.viewport.isFitted) this.over.box(inset(box, -1), 3, { stroke: palette.value.ink });
    if (look.hasLabels)
      this.grid.drawLabels(this.labels, marked, turf ? meadowColours(colours).lawn : colours.paper);
    const { shownSize } = this.grid;
    this.minimap.draw({
      ...shownSize,
      look: `${identityOf(faces)} ${this.grid.turned}`,
      pixels: () => overviewOf(shownSize, (x, y) => faces[this.grid.cellOn(x, y)], colours),
    });
    this.placeBoard(inset(box, -(look.hasLabels ? 1.3 : 0.4) * remSize.value));
    this.publish({
      x: box.x,
      y: box.y,
      scale,
      turned: this.grid.turned,
      hasLabels: look.hasLabels,
      map: this.minimap.box,
    });
  }

  /** Binds panning and zooming. A press that is not on the small map goes to `begin`. */
  onPresses(begin: (pointer: Pointer) => BoardDrag | undefined): void {
    onBoardGestures(this, (pointer) => this.minimap.begin(pointer) ?? begin(pointer));
  }

  outline(cell: Cell, colour: string, alpha = 1): void {
    const box = this.grid.boxOf(cell);
    const width = Math.max(2, box.width / 16);
    this.over.box(inset(box, width / 2), box.width / 6, { stroke: colour, width, alpha });
  }

  /** Draws a face over a cell, whatever the cell really shows. */
  overlayFace(cell: Cell, face: number, alpha: number): void {
    const { x, y } = this.grid.boxOf(cell);
    this.over.place(this.sheet, x, y, face).setAlpha(alpha);
  }

  private drawFlip({ cell, kind, from }: Flip, face: number, progress: number): void {
    const { x, y, width } = this.grid.boxOf(cell);
    const put = (frame: number, size: number, lift = 0) =>
      this.over.put(this.sheet, x + width / 2, y + width * (0.5 - lift), frame, size);
    if (kind === 'swap') put(from, 1 - 0.5 * progress).setAlpha(1 - progress);
    else if (kind === 'cheer') put(FACE.shine, 1).setAlpha(0.6 * arch(progress));
    else if (kind === 'flag')
      put(face, 1.55 - 0.55 * Back.Out(progress), 0.25 * arch(progress)).setRotation(
        -0.25 * arch(progress),
      );
    else if (kind === 'blast')
      put(FACE.blast, (face === FACE.hit ? 3.4 : 2) * (0.4 + 0.6 * Cubic.Out(progress)))
        .setRotation(cell)
        .setAlpha(1 - Cubic.In(progress));
    else {
      // The number shows through the ripple at once, so that a fast player never waits for it.
      put(FACE.ripple, 1).setAlpha(0.6 * (1 - progress));
      const gone = part(progress, 0, 0.5);
      if (gone < 1) put(from, 1.15 * (1 - gone ** 2), 0.4 * gone).setRotation(0.6 * gone);
    }
  }

  private follow({ faceOf }: BoardLook, field: Field, lastCell: Cell) {
    const old = this.shown;
    if (old?.field === field) return old;
    const faces = Array.from(field.marks, (_, cell) => faceOf(field, cell));
    if (old?.faces.length !== faces.length) {
      this.effects.follow([], field.board.width);
      return (this.shown = { field, faces, flips: [] });
    }
    const hasEnded = old.field.phase === 'playing' && old.field.board === field.board;
    // Mines that are still going off belong to a board that is no longer shown.
    if (old.field.phase === 'lost' && field.phase !== 'lost') {
      this.effects.follow([], field.board.width);
      if (old.flips.some((flip) => flip && progressOf(flip) < 1))
        return (this.shown = { field, faces, flips: [] });
    }
    const wave = startWave(this, this.grid, {
      before: old.faces,
      after: faces,
      origin: lastCell,
      ending: hasEnded && field.phase !== 'playing' ? field.phase : undefined,
    });
    for (const flip of wave) {
      const waiting = old.flips[flip.cell];
      // If the last wave had not reached this cell yet, it flips from the face that is still on the screen.
      old.flips[flip.cell] =
        waiting && progressOf(waiting) < 0 ? { ...flip, from: waiting.from } : flip;
    }
    this.effects.follow(wave, field.board.width);
    return (this.shown = { ...old, field, faces });
  }
}
