import { range, type Point } from '../../../core/geometry';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import type { Particles } from '../../../stage/particles';
import { Ripples } from '../../../stage/ripples';
import type { StageScene } from '../../../stage/scene';
import type { Space } from '../../../stage/space';
import { colourOf } from '../art/colours';
import { cellsOf, RUBBLE } from '../rules/pieces/pieces';
import type { Well } from '../rules/pieces/well';
import type { Landing } from '../rules/play/playfield';
import type { WellSlot } from './well-slot';

/** The milliseconds that the end of a game takes: a lost pile turns grey, and a finished one jumps. */
export const ENDING_TIME = 1000;

const GRAVITY = 34;

const middleOf = ({ x, y }: Point) => ({ x: x + 0.5, y: y + 0.5 });

/** The milliseconds until a cell of a full row bursts. The burst spreads outward from the piece that filled the row. */
export const burstDelay = ({ piece, rows }: Landing, column: number) =>
  40 + (130 * Math.abs(column - cellsOf(piece)[0].x)) / rows[0].colours.length;

/** The particles, rings and shakes of one well. Lengths are in cells. */
export class Effects {
  private readonly particles: Particles;
  private readonly rings: Ripples;

  constructor(
    private readonly scene: StageScene,
    space: Space,
    private readonly slot: WellSlot,
  ) {
    this.particles = scene.particles(space, slot.camera);
    this.rings = new Ripples(scene, space);
  }

  land(landing: Landing, well: Well): void {
    const { piece, dropped, rows, award } = landing;
    const cells = cellsOf(piece);
    if (dropped > 0 && rows.length === 0) this.raiseDust(cells, well);
    this.burstRows(landing);
    for (const cell of award.patches.flat().slice(0, 20)) this.sparkle(cell, 2);
    if (award.isPerfect) this.celebrate(well);
    if (award.spin !== 'none' || rows.length >= 4) {
      for (const cell of cells) this.sparkle(cell, 5);
      for (const radius of [3, 5])
        this.rings.add(middleOf(cells[1]), colourOf(piece.colour, palette.peek()), radius, 500);
      this.shake(rows.length >= 4 ? 7 : 3);
    } else if (rows.length > 1 || award.patches.length > 0) this.shake(2.5);
  }

  /** A few crumbs fall from each row as it turns grey. */
  crumble(well: Well): void {
    this.shake(6);
    for (const y of range(well.height)) {
      const columns = range(well.width).filter((x) => well.row(y)[x] !== 0);
      for (const x of columns.filter(
        (_, index) => (index + y) % Math.ceil(columns.length / 2) === 0,
      ))
        this.particles.burst(middleOf({ x, y }), {
          shape: 'chip',
          colours: [RUBBLE, well.row(y)[x]].map((value) => colourOf(value, palette.peek())),
          count: 4,
          size: 0.4,
          speed: 6,
          gravity: GRAVITY,
          fan: 90,
          life: 700,
          delay: (ENDING_TIME * y) / well.height,
        });
    }
  }

  draw(layer: Layer): void {
    this.rings.draw(layer);
  }

  private shake(reach: number): void {
    if (!this.slot.camera) this.scene.shake(reach);
  }

  /** Fountains of stars rise from the bare floor, one column after another. */
  private celebrate({ width, height }: Well): void {
    const { crayons } = palette.peek();
    for (const x of range(width))
      this.particles.burst(
        { x: x + 0.5, y: height },
        {
          shape: 'star',
          colours: crayons,
          count: 6,
          size: 0.9,
          fan: 14,
          speed: 1.7 * height,
          gravity: GRAVITY,
          life: 1300,
          delay: 150 + 45 * x,
        },
      );
    crayons.forEach((colour, index) =>
      this.rings.add({ x: width / 2, y: height * 0.35 }, colour, 2 + index, 700),
    );
  }

  private raiseDust(cells: Point[], well: Well): void {
    for (const { x, y } of cells) {
      const isOwn = cells.some((other) => other.x === x && other.y === y + 1);
      if (isOwn || (y + 1 < well.height && !well.row(y + 1)[x])) continue;
      this.particles.burst(
        { x: x + 0.5, y: y + 1 },
        {
          shape: 'dot',
          colours: [palette.peek().faint, palette.peek().line],
          count: 4,
          size: 0.2,
          speed: 6,
          gravity: 14,
          fan: 85,
          life: 340,
        },
      );
    }
  }

  private burstRows(landing: Landing): void {
    const { rows, award } = landing;
    const force = Math.min(5, rows.length + award.combo / 2 + (award.spin === 'none' ? 0 : 2));
    for (const { y, colours } of rows)
      colours.forEach((value, x) =>
        this.particles.burst(middleOf({ x, y }), {
          shape: 'chip',
          colours: [colourOf(value, palette.peek())],
          count: 4,
          size: 0.5,
          speed: 8 + 2.4 * force,
          gravity: GRAVITY,
          fan: 70,
          life: 520 + 70 * force,
          delay: burstDelay(landing, x),
        }),
      );
  }

  private sparkle(cell: Point, count: number): void {
    this.particles.burst(middleOf(cell), {
      shape: 'star',
      colours: [palette.peek().crayons[2]],
      count,
      size: 0.7,
      speed: 4 + count,
      gravity: 4,
      life: 700,
    });
  }
}
