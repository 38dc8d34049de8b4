import { clamp, inset, type Box, type Point } from '../../../core/geometry';
import { TABLE } from '../rules/collisions/set-up';

/** CSS pixels around the table, for the axes' numbers. */
const MARGIN = { left: 30, right: 16, top: 8, bottom: 24 };
/** How many metres of the table's height show on a line. */
const LINE_HEIGHT = 1.3;

/** Where the table and the momentum diagram lie: side by side, or one above the other, whichever leaves the table larger. */
export class CollisionLayout {
  readonly scale: number;
  readonly table: Box;
  readonly diagram: Box;
  /** The y at the table's top edge, in metres. */
  private readonly top: number;

  constructor(area: Box, isPlane: boolean) {
    const metres = isPlane ? TABLE.height : LINE_HEIGHT;
    const left = isPlane ? MARGIN.left : MARGIN.right;
    const scaleIn = (width: number, height: number) =>
      Math.max(
        1,
        Math.min(
          (width - left - MARGIN.right) / TABLE.width,
          (height - MARGIN.top - MARGIN.bottom) / metres,
        ),
      );
    const aside = clamp(0.27 * area.width, 90, 420);
    const below = clamp(0.3 * area.height, 70, 320);
    const isBeside =
      scaleIn(area.width - aside, area.height) > scaleIn(area.width, area.height - below);
    const room = {
      width: area.width - (isBeside ? aside : 0),
      height: area.height - (isBeside ? 0 : below),
    };
    this.scale = scaleIn(room.width, room.height);
    const width = TABLE.width * this.scale;
    const height = metres * this.scale;
    const spare = (room.height - height - MARGIN.top - MARGIN.bottom) / (isBeside ? 2 : 4);
    this.table = {
      x: left + (room.width - left - MARGIN.right - width) / 2,
      y: MARGIN.top + spare,
      width,
      height,
    };
    const under = this.table.y + height + MARGIN.bottom;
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
