import { inset, type Box, type Point } from '../../../core/geometry';
import { TABLE } from '../rules/collisions/set-up';

/** How many metres of the table's height show on a line. */
const LINE_HEIGHT = 1.3;

/** Where the table and the momentum diagram lie: side by side, or one above the other, whichever leaves the table larger. */
export class CollisionLayout {
  readonly scale: number;
  readonly table: Box;
  readonly diagram: Box;
  /** The thickness of an arrow. */
  readonly lineWidth: number;
  /** The y at the table's top edge, in metres. */
  private readonly top: number;

  /** `figureSize` is the size of the text, in CSS pixels. */
  constructor(
    area: Box,
    isPlane: boolean,
    readonly figureSize: number,
  ) {
    // The margins around the table hold the axes' numbers.
    const margin = {
      left: 2.5 * figureSize,
      right: 1.3 * figureSize,
      top: 0.6 * figureSize,
      bottom: 1.6 * figureSize,
    };
    this.lineWidth = Math.max(3, figureSize / 7);
    const metres = isPlane ? TABLE.height : LINE_HEIGHT;
    const left = isPlane ? margin.left : margin.right;
    const scaleIn = (width: number, height: number) =>
      Math.max(
        1,
        Math.min(
          (width - left - margin.right) / TABLE.width,
          (height - margin.top - margin.bottom) / metres,
        ),
      );
    const aside = Math.max(90, 0.3 * area.width);
    const below = Math.max(70, (isPlane ? 0.3 : 0.36) * area.height);
    const isBeside =
      scaleIn(area.width - aside, area.height) > scaleIn(area.width, area.height - below);
    const room = {
      width: area.width - (isBeside ? aside : 0),
      height: area.height - (isBeside ? 0 : below),
    };
    this.scale = scaleIn(room.width, room.height);
    const width = TABLE.width * this.scale;
    const height = metres * this.scale;
    const spare = (room.height - height - margin.top - margin.bottom) / (isBeside ? 2 : 4);
    this.table = {
      x: left + (room.width - left - margin.right - width) / 2,
      y: margin.top + spare,
      width,
      height,
    };
    const under = this.table.y + height + margin.bottom;
    // This leaves room for the half of a ball that is past the table's edge when a run ends.
    const gap = 0.05 * aside;
    this.diagram = inset(
      isBeside
        ? { x: room.width + gap, y: 0, width: aside - gap, height: area.height }
        : { x: this.table.x, y: under, width, height: area.height - under },
      4,
    );
    this.top = isPlane ? TABLE.height : TABLE.height / 2 + LINE_HEIGHT - 0.35;
  }

  point({ x, y }: Point): Point {
    return { x: this.table.x + x * this.scale, y: this.table.y + (this.top - y) * this.scale };
  }

  toMetres({ x, y }: Point): Point {
    return { x: (x - this.table.x) / this.scale, y: this.top - (y - this.table.y) / this.scale };
  }
}
