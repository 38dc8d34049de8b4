import Phaser from 'phaser';
import { inset, range, type Box, type Point } from '../../../core/geometry';
import { paintBox, paintLine, SHEET_UNITS, square } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { arch, part, spring } from '../../../stage/curves';
import { snap, type Layer } from '../../../stage/layer';
import { AT_REST, type Motion, type StageScene } from '../../../stage/scene';
import { spaceOf } from '../../../stage/space';
import type { Picture } from '../../../stage/textures';
import { OUTSIDE, paintCells, paintGhost } from '../art/blocks';
import { colourOf } from '../art/colours';
import { cellsOf, RUBBLE, type Piece } from '../rules/pieces/pieces';
import type { Landing, Playfield, PlayfieldEvent } from '../rules/play/playfield';
import { CRAYON, TEXT_SCREEN, type BlockSkin } from './block-skin';
import { burstDelay, Effects, ENDING_TIME } from './effects';
import { PatchOutlines } from './patch-outlines';
import type { WellSlot } from './well-slot';

const CLEARING = 260;
const DIP_TIME = 380;
/** How far the well dips, in cells, after a hard drop from the very top. */
const DEEPEST_DIP = 0.26;

/** Draws a well with its pile and its falling piece, and animates landings and cleared rows. */
export class WellPainter {
  box: Box = square(0, 0, 1);
  side = 1;
  skin: BlockSkin = CRAYON;
  /** Whether a landscape lies behind the well. It then shows faintly through the well. */
  isInLandscape = false;
  readonly outlines = new PatchOutlines();
  private readonly ground: Layer;
  private readonly blocks: Layer;
  private readonly glow: Layer;
  private readonly effects: Effects;
  private landing?: Landing & { motion: Motion };
  private dip = { depth: 0, columns: [] as number[], motion: AT_REST };
  private ending = AT_REST;
  private rise = AT_REST;

  constructor(
    private readonly scene: StageScene,
    private readonly slot: WellSlot,
  ) {
    [this.ground, this.blocks, this.glow] = [0, 1, 2].map(() => scene.layer(slot.camera));
    this.effects = new Effects(
      scene,
      spaceOf(
        (at) => this.cornerOf(at),
        () => this.side,
      ),
      slot,
    );
  }

  note(event: PlayfieldEvent, field: Playfield): void {
    if (event.kind === 'land') this.land(event, field);
    if (event.kind === 'end') this.ending = this.scene.tween(ENDING_TIME);
    if (event.kind === 'end' && field.phase === 'lost') this.effects.crumble(field.well);
    if (event.kind === 'rubble') this.rise = this.scene.tween(140, 'Cubic.Out');
  }

  /** Centres the well in `area`, with so many cells to spare around it. Returns the box that includes those. */
  layOut(area: Box, { well }: Playfield, spare = { left: 0, right: 0, above: 0, below: 0 }): Box {
    const rows = well.height + spare.above + spare.below;
    const columns = well.width + spare.left + spare.right;
    const exact = Math.min(area.width / columns, area.height / rows);
    this.side = Math.max(2, snap(exact - 0.5 / devicePixelRatio));
    const width = well.width * this.side;
    const height = well.height * this.side;
    const top = area.y + (area.height - rows * this.side) / 2 + spare.above * this.side;
    this.box = {
      x: snap(area.x + (area.width - columns * this.side) / 2 + spare.left * this.side),
      y: snap(top),
      width,
      height,
    };
    return {
      x: this.box.x - spare.left * this.side,
      y: this.box.y - spare.above * this.side,
      width: columns * this.side,
      height: rows * this.side,
    };
  }

  /** The thickness of the walls and the floor. */
  get wall(): number {
    return Math.max(4, Math.round(this.side / 9));
  }

  get sheet(): Picture {
    const { name, paint } = this.skin;
    return this.scene.pictures.sheet(
      `blocks ${this.slot.name}`,
      this.side,
      OUTSIDE + 1,
      (brush, value) => {
        if (this.isText || (value > 0 && value < OUTSIDE)) paint(brush, value, palette.value);
      },
      name,
    );
  }

  cornerOf({ x, y }: Point): Point {
    return { x: this.box.x + x * this.side, y: this.box.y + (y + this.sag) * this.side };
  }

  draw(field: Playfield): void {
    const { sheet } = this;
    if (this.isText) this.drawTextScreen(field, sheet);
    else this.drawGround(field);
    this.drawPile(field);
    const { falling, config, well } = field;
    const isSettled = !this.landing?.rows.length || this.landing.motion.value === 1;
    if (config.scoring === 'colours' && field.phase === 'playing' && isSettled)
      this.outlines.draw(this.glow, field, (cell) => this.cornerOf(cell), this.side);
    if (falling) {
      if (config.ghost) this.drawGhost(well.landingOf(falling.piece));
      const fading = config.lock ? falling.resting / config.lock.delay : 0;
      for (const cell of cellsOf(falling.piece))
        this.block(sheet, cell, falling.piece.colour).setAlpha(1 - 0.45 * fading);
    }
    if (this.landing) this.drawLanding(this.landing, this.landing.motion.value, sheet);
    this.effects.draw(this.glow);
  }

  private get isText(): boolean {
    return this.skin === TEXT_SCREEN;
  }

  /** How many cells the well has dipped at this moment. `box` does not include the dip. */
  private get sag(): number {
    return this.dip.depth * spring(this.dip.motion.value);
  }

  private land(landing: Landing, { well }: Playfield): void {
    this.landing = { ...landing, motion: this.scene.tween(CLEARING) };
    this.effects.land(landing, well);
    // The text screen does not dip, because characters cannot move by less than a line.
    if (landing.dropped === 0 || this.isText) return;
    this.dip = {
      depth: DEEPEST_DIP * (0.4 + (0.6 * landing.dropped) / well.height),
      columns: cellsOf(landing.piece).map(({ x }) => x),
      motion: this.scene.tween(DIP_TIME),
    };
  }

  private block(sheet: Picture, cell: Point, value: number, scale = 1) {
    const { x, y } = this.cornerOf(cell);
    return this.blocks.place(sheet, x, y, value, scale);
  }

  private drawGround({ well }: Playfield): void {
    const { side, box, wall, isInLandscape } = this;
    const frame = inset(box, -wall);
    const picture = this.scene.pictures.picture(
      `well ${this.slot.name}`,
      frame,
      (brush) => {
        const { card, line, ink } = palette.value;
        brush.translate(wall, wall);
        paintBox(brush, { ...box, x: 0, y: 0 }, 0, { fill: card, alpha: isInLandscape ? 0.84 : 1 });
        const faint = { stroke: line, width: 1, alpha: 0.4 };
        for (let x = 1; x < well.width; x++)
          paintLine(brush, [x * side, 0, x * side, box.height], faint);
        for (let y = 0; y < well.height; y++)
          paintLine(brush, [0, y * side, box.width, y * side], faint);
        const left = -wall / 2;
        const right = box.width + wall / 2;
        const floor = box.height + wall / 2;
        paintLine(brush, [left, 0, left, floor, right, floor, right, 0], {
          stroke: ink,
          width: wall - 1,
        });
      },
      `${side} ${well.width} ${isInLandscape}`,
    );
    this.ground.place(picture, frame.x, frame.y + this.sag * side);
  }

  private drawTextScreen({ well }: Playfield, sheet: Picture): void {
    const across = Math.ceil(this.box.x / this.side);
    const down = Math.ceil(this.box.y / this.side);
    for (let y = -down; y < well.height + down; y++) {
      for (let x = -across; x < well.width + across; x++) {
        const corner = this.cornerOf({ x, y });
        this.ground.place(sheet, corner.x, corner.y, well.isInside(x, y) ? 0 : OUTSIDE);
      }
    }
  }

  /** Draws neighbouring cells of one colour as a single image, because two full wells have hundreds of cells. */
  private drawRun(from: Point, length: number, value: number, longest: number): void {
    const { side } = this;
    const { name, paint } = this.skin;
    const strip = this.scene.pictures.picture(
      `run ${this.slot.name} ${value}`,
      { width: longest * side, height: side },
      (brush) =>
        paintCells(
          brush,
          range(longest).map((x) => ({ x, y: 0 })),
          side,
          () => paint(brush, value, palette.value),
        ),
      name,
    );
    const { x, y } = this.cornerOf(from);
    const image = this.blocks.place(strip, x, y);
    image.setCrop(0, 0, (image.width * length) / longest, image.height);
  }

  private drawPile({ well, phase }: Playfield): void {
    const cleared = this.landing?.rows ?? [];
    const sinking =
      this.landing && cleared.length > 0
        ? 1 - Phaser.Math.Easing.Cubic.In(this.landing.motion.value)
        : 0;
    const rising = 0.6 * (1 - this.rise.value);
    const { sag } = this;
    const ended = this.ending.value;
    let sunk = 0;
    for (let y = well.height - 1; y >= -well.hidden; y--) {
      while (cleared.some((row) => row.y === y - sunk)) sunk++;
      const shownAt = y - sunk * sinking + rising;
      const isGrey = phase === 'lost' && ended >= y / well.height;
      // The columns under a dropped piece sink further than the well does, and most of all at their top.
      const give = sag * Math.min(1, (well.height - 1 - y) / 4);
      const row = well.row(y);
      const valueAt = (x: number) => (isGrey && row[x] > 0 ? RUBBLE : row[x]);
      const heightAt = (x: number) => {
        const hop = phase === 'finished' ? arch(part(ended, (0.6 * x) / well.width, 0.4)) : 0;
        return shownAt + (this.dip.columns.includes(x) ? give : 0) - 0.8 * hop;
      };
      for (let x = 0, end = 1; x < well.width; x = end++) {
        if (row[x] === 0) continue;
        while (end < well.width && valueAt(end) === valueAt(x) && heightAt(end) === heightAt(x))
          end++;
        this.drawRun({ x, y: heightAt(x) }, end - x, valueAt(x), well.width);
      }
    }
  }

  private drawGhost(piece: Piece): void {
    const sheet = this.scene.pictures.sheet(
      `ghost ${this.slot.name}`,
      this.side,
      RUBBLE,
      (brush, value) => paintGhost(brush, Math.max(1, value), palette.value, this.side),
    );
    for (const cell of cellsOf(piece)) this.block(sheet, cell, piece.colour);
  }

  private drawLanding(landing: Landing, fraction: number, sheet: Picture): void {
    const { piece, dropped, rows, award } = landing;
    if (fraction === 1) return;
    const white = this.scene.pictures.sheet(`flash ${this.slot.name}`, this.side, 1, (brush) =>
      paintBox(brush, square(0, 0, SHEET_UNITS), 14, { fill: '#ffffff' }),
    );
    const flash = (cell: Point, alpha: number) => {
      const { x, y } = this.cornerOf(cell);
      this.glow.place(white, x, y, 0).setAlpha(alpha * (1 - fraction));
    };
    const trail = { fill: colourOf(piece.colour, palette.value), alpha: 0.22 * (1 - fraction) };
    const cells = cellsOf(piece);
    for (const cell of cells) {
      if (rows.length === 0) flash(cell, 0.55);
      const isTop = !cells.some(({ x, y }) => x === cell.x && y < cell.y);
      const streak = Math.min(dropped, 5) * (1 - fraction);
      const top = this.cornerOf({ x: cell.x, y: cell.y - streak });
      if (isTop && dropped > 0)
        this.glow.box({ ...top, width: this.side, height: this.side * streak }, 0, trail);
    }
    for (const { y, colours } of rows)
      colours.forEach((value, x) => {
        if (fraction * CLEARING > burstDelay(landing, x)) return;
        this.block(sheet, { x, y }, value);
        flash({ x, y }, 0.8);
      });
    for (const cell of award.patches.flat()) flash(cell, 0.8);
  }
}
