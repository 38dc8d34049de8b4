import { contains, inset, length, type Box } from '../core/geometry';
import { offsetFrom, timeToBar, type Bar } from './bars';
import { withCapacity, RADIUS, STRIDE, VX, VY, X, Y } from './discs';
import { Grid, NONE } from './grid';

export interface Rectangle extends Box {
  /** The wall's own restitution, which replaces the world's. */
  bounce?: number;
  /** If this is set, the rectangle is only the bounding box of this slanted wall, and is not solid itself. */
  bar?: Bar;
}

export const slanted = (bar: Bar): Rectangle => ({ ...inset(bar, -bar.radius), bar });

/** The world's four edges are walls too, and come after the rectangles. */
const EDGE_THICKNESS = 1e6;
/** The side of a cell in the grid that indexes the rectangles. */
export const CELL_SIDE = 32;
const EPSILON = 1e-6;
/** Separating an overlap may move a disc this far off its path, so walls are looked for this much further out. */
const MARGIN = 3;
/** Marks a wall whose corners have not been looked at yet. The four corners use the bits below it. */
const UNKNOWN = 16;

/** The fields of `Walls.found`, through which results are returned without allocating. */
export const TIME = 0;
export const NORMAL_X = 1;
export const NORMAL_Y = 2;
export const GAP = 3;

/** The exact narrow phase of a disc against rectangles. */
export class Walls {
  readonly all: Rectangle[];
  readonly found = new Float64Array(4);
  /** The result of `findNear`. */
  nearby = new Int32Array(16);
  private readonly sides: Float64Array;
  /**
   * One bit for each exposed corner of a wall. A corner at which another wall continues is ignored, or discs would
   * bump on the seam.
   */
  private readonly exposedCorners: Uint8Array;
  private readonly bars: (Bar | undefined)[];
  private readonly grid = new Grid();
  private readonly seen: Float64Array;
  private visit = 0;

  constructor(
    readonly bounds: Box,
    readonly rectangles: readonly Rectangle[],
  ) {
    const { x, y, width, height } = bounds;
    const far = EDGE_THICKNESS;
    this.all = [
      ...rectangles,
      { x: x - far, y: y - far, width: far, height: 3 * far },
      { x: x + width, y: y - far, width: far, height: 3 * far },
      { x: x - far, y: y - far, width: 3 * far, height: far },
      { x: x - far, y: y + height, width: 3 * far, height: far },
    ];
    this.sides = Float64Array.from(
      this.all.flatMap((box) => [box.x, box.y, box.x + box.width, box.y + box.height]),
    );
    this.bars = this.all.map(({ bar }) => bar);
    this.seen = new Float64Array(this.all.length);
    this.nearby = withCapacity(this.nearby, this.all.length);
    const { grid } = this;
    grid.shape(bounds, CELL_SIDE);
    rectangles.forEach((_, wall) => {
      grid.area.set(this.sides.subarray(4 * wall, 4 * wall + 4));
      grid.cover();
      for (let row = grid.range[1]; row <= grid.range[3]; row++) {
        for (let column = grid.range[0]; column <= grid.range[2]; column++)
          grid.add(row * grid.columns + column, wall);
      }
    });
    this.exposedCorners = new Uint8Array(this.all.length).fill(UNKNOWN);
  }

  /** Fills `nearby` with the walls that may reach into `area` (left, top, right, bottom), and returns their number. */
  findNear(area: Float64Array): number {
    const { grid, nearby, seen, sides } = this;
    const edges = this.rectangles.length;
    let count = 0;
    if (area[0] <= sides[4 * edges + 2]) nearby[count++] = edges;
    if (area[2] >= sides[4 * edges + 4]) nearby[count++] = edges + 1;
    if (area[1] <= sides[4 * edges + 11]) nearby[count++] = edges + 2;
    if (area[3] >= sides[4 * edges + 13]) nearby[count++] = edges + 3;
    if (edges === 0) return count;
    for (let side = 0; side < 4; side++) grid.area[side] = area[side];
    grid.cover();
    this.visit++;
    for (let row = grid.range[1]; row <= grid.range[3]; row++) {
      for (let column = grid.range[0]; column <= grid.range[2]; column++) {
        for (
          let link = grid.heads[row * grid.columns + column];
          link !== NONE;
          link = grid.links[link + 1]
        ) {
          const wall = grid.links[link];
          if (seen[wall] === this.visit) continue;
          seen[wall] = this.visit;
          if (
            sides[4 * wall] < area[2] + MARGIN &&
            sides[4 * wall + 2] > area[0] - MARGIN &&
            sides[4 * wall + 1] < area[3] + MARGIN &&
            sides[4 * wall + 3] > area[1] - MARGIN
          )
            nearby[count++] = wall;
        }
      }
    }
    return count;
  }

  /** A quick test that a disc can meet no wall in this step. It is only ever true in a field without rectangles. */
  isClearOf(data: Float64Array, disc: number): boolean {
    const { sides } = this;
    const at = disc * STRIDE;
    const reach = data[at + RADIUS] + Math.abs(data[at + VX]) + Math.abs(data[at + VY]) + MARGIN;
    return (
      this.rectangles.length === 0 &&
      data[at + X] - reach > sides[2] &&
      data[at + X] + reach < sides[4] &&
      data[at + Y] - reach > sides[11] &&
      data[at + Y] + reach < sides[13]
    );
  }

  /**
   * Returns whether the disc hits the wall between `clock[0]` and `found[TIME]`. If so, it sets `found[TIME]` to the
   * time of the hit.
   */
  meets(data: Float64Array, disc: number, wall: number, clock: Float64Array): boolean {
    const { sides, found } = this;
    const at = disc * STRIDE;
    const now = clock[0];
    const radius = data[at + RADIUS];
    const bar = this.bars[wall];
    if (bar) return this.meetsBar(data, at, bar, now);
    const x = data[at + X] + data[at + VX] * now;
    const y = data[at + Y] + data[at + VY] * now;
    const across = Math.max(0, sides[4 * wall] - x, x - sides[4 * wall + 2]);
    const down = Math.max(0, sides[4 * wall + 1] - y, y - sides[4 * wall + 3]);
    const way = Math.abs(data[at + VX]) + Math.abs(data[at + VY]);
    const reach = radius + way * (found[TIME] - now) + EPSILON;
    // Among many small walls, most are too far away to be hit before the soonest hit found so far.
    if (across * across + down * down > reach * reach) return false;
    let meets = false;
    for (let axis = 0; axis < 2; axis++) {
      const speed = data[at + VX + axis];
      if (speed < 1e-9 && speed > -1e-9) continue;
      const place = data[at + X + axis] + speed * now;
      const ahead = speed > 0 ? sides[4 * wall + axis] - place : place - sides[4 * wall + 2 + axis];
      const time = now + Math.max(0, ahead - radius) / Math.abs(speed);
      const along = data[at + Y - axis] + data[at + VY - axis] * time;
      if (
        ahead < 0 ||
        time >= found[TIME] ||
        along < sides[4 * wall + 1 - axis] ||
        along > sides[4 * wall + 3 - axis]
      )
        continue;
      found[TIME] = time;
      meets = true;
    }
    const vx = data[at + VX];
    const vy = data[at + VY];
    const corners = this.cornersOf(wall);
    for (let corner = 0; corner < 4; corner++) {
      if ((corners & (1 << corner)) === 0) continue;
      const dx = x - sides[4 * wall + 2 * (corner & 1)];
      const dy = y - sides[4 * wall + 1 + (corner & 2)];
      const closing = -(dx * vx + dy * vy);
      const clearance = dx * dx + dy * dy - radius * radius;
      const discriminant = closing * closing - (vx * vx + vy * vy) * clearance;
      if (closing <= 1e-9 * radius || discriminant < 0) continue;
      const time = now + Math.max(0, clearance) / (closing + Math.sqrt(discriminant));
      if (time >= found[TIME]) continue;
      found[TIME] = time;
      meets = true;
    }
    return meets;
  }

  /**
   * Puts the wall's normal and its gap from the disc at `clock[0]` into `found`. Returns false at a seam, where the
   * neighbouring wall counts instead.
   */
  measure(data: Float64Array, disc: number, wall: number, clock: Float64Array): boolean {
    const { sides, found } = this;
    const at = disc * STRIDE;
    const x = data[at + X] + data[at + VX] * clock[0];
    const y = data[at + Y] + data[at + VY] * clock[0];
    const bar = this.bars[wall];
    if (bar) {
      const offset = offsetFrom(bar, x, y);
      const apart = length(offset.x, offset.y);
      found[NORMAL_X] = apart > 0 ? offset.x / apart : 1;
      found[NORMAL_Y] = apart > 0 ? offset.y / apart : 0;
      found[GAP] = apart - bar.radius - data[at + RADIUS];
      return true;
    }
    const left = sides[4 * wall] - x;
    const top = sides[4 * wall + 1] - y;
    const right = x - sides[4 * wall + 2];
    const bottom = y - sides[4 * wall + 3];
    const across = Math.max(left, right);
    const down = Math.max(top, bottom);
    const atCorner = across > 0 && down > 0;
    const distance = atCorner ? Math.sqrt(across * across + down * down) : Math.max(across, down);
    found[NORMAL_X] =
      (right > left ? 1 : -1) * (atCorner ? across / distance : across > down ? 1 : 0);
    found[NORMAL_Y] =
      (bottom > top ? 1 : -1) * (atCorner ? down / distance : across > down ? 0 : 1);
    found[GAP] = distance - data[at + RADIUS];
    return (
      !atCorner ||
      (this.cornersOf(wall) & (1 << ((right > left ? 1 : 0) + (bottom > top ? 2 : 0)))) !== 0
    );
  }

  private meetsBar(data: Float64Array, at: number, bar: Bar, now: number): boolean {
    const velocity = { x: data[at + VX], y: data[at + VY] };
    const place = { x: data[at + X] + velocity.x * now, y: data[at + Y] + velocity.y * now };
    const time = now + timeToBar(bar, place, velocity, data[at + RADIUS]);
    if (time >= this.found[TIME]) return false;
    this.found[TIME] = time;
    return true;
  }

  /** Corners are worked out on first use, because doing it for thousands of overlapping walls at once would stall the page. */
  private cornersOf(wall: number): number {
    if (this.exposedCorners[wall] === UNKNOWN) {
      let bits = 0;
      for (let corner = 0; corner < 4; corner++)
        if (this.isExposed(wall, corner)) bits |= 1 << corner;
      this.exposedCorners[wall] = bits;
    }
    return this.exposedCorners[wall];
  }

  private isExposed(wall: number, corner: number): boolean {
    const x = this.sides[4 * wall + 2 * (corner & 1)];
    const y = this.sides[4 * wall + 1 + (corner & 2)];
    const outX = corner & 1 ? EPSILON : -EPSILON;
    const outY = corner & 2 ? EPSILON : -EPSILON;
    return !this.isInWall(x + outX, y - outY) && !this.isInWall(x - outX, y + outY);
  }

  /** Bars do not count. It does not use `findNear`, because its caller may be in the middle of reading `nearby`. */
  private isInWall(x: number, y: number): boolean {
    const { all, bars, grid } = this;
    for (let edge = this.rectangles.length; edge < all.length; edge++)
      if (contains(all[edge], x, y)) return true;
    grid.area[0] = grid.area[2] = x;
    grid.area[1] = grid.area[3] = y;
    grid.cover();
    const cell = grid.range[1] * grid.columns + grid.range[0];
    for (let link = grid.heads[cell]; link !== NONE; link = grid.links[link + 1]) {
      const wall = grid.links[link];
      if (!bars[wall] && contains(all[wall], x, y)) return true;
    }
    return false;
  }
}
