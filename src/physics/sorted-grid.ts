import type { Box } from '../core/geometry';
import { withCapacity, RADIUS, STRIDE, VX, VY, X, Y, type Discs } from './discs';
import { Grid, MOST_IN_A_CELL } from './grid';

/** The cell size is chosen so that at most this many discs are oversized: too large or too fast for a cell. */
const MOST_OVERSIZED = 16;
/** A disc's extent is how far it reaches from the middle of its path. Each bin of the histogram is half a unit wide. */
const HISTOGRAM_BINS = 512;
/** This is added to every radius, so that rounding never hides two discs that only just touch. */
const EPSILON = 1e-6;

/** The fields of a disc's entry: the middle of its path, half of its movement in the step, its radius and its extent. */
const MIDDLE_X = 0;
const MIDDLE_Y = 1;
const HALF_X = 2;
const HALF_Y = 3;
const SIZE = 4;
const EXTENT = 5;
const FIELDS = 6;

/**
 * The broad phase for thousands of discs. It sorts them into cells that are so wide that nearly every disc can only
 * meet the discs of neighbouring cells. The few oversized discs are tested against everything near them.
 */
export class SortedGrid {
  /** The discs that may touch within the step. Every two numbers are one pair. */
  pairs = new Int32Array(256);
  pairCount = 0;
  /** The result of `findNearPath`. */
  nearby = new Int32Array(16);
  private readonly grid = new Grid();
  /** The largest extent of a disc that is not oversized. It is half the side of a cell. */
  private reach = 1;
  private readonly histogram = new Int32Array(HISTOGRAM_BINS);
  private extents = new Float64Array(16);
  private cells = new Int32Array(16);
  /** Where each cell's discs begin in `sorted`. The oversized discs form one more cell at the end, which may grow. */
  private starts = new Int32Array(16);
  private oversizedCell = 0;
  private oversizedEnd = 0;
  private sorted = new Int32Array(16);
  private places = new Int32Array(16);
  private entries = new Float64Array(16);
  /** The box around the remaining path of a disc: its middle, and half of its width and height. */
  private readonly path = new Float64Array(4);

  constructor(private readonly discs: Discs) {}

  /** Sorts the discs and lists the pairs. `margin` is added to every radius. */
  findPairs(bounds: Box, margin: number): void {
    const { count } = this.discs;
    const spacing = Math.sqrt((bounds.width * bounds.height) / (count + 16));
    this.reach = Math.max(this.usualExtent(margin), 0.4 * spacing);
    this.grid.shape(bounds, 2 * this.reach);
    this.sort(bounds, margin);
    this.pairCount = 0;
    const { starts, cells, sorted, grid } = this;
    const oversized = starts[this.oversizedCell];
    // Each disc is paired with the rest of its cell, the next cell and the three cells below. At the field's side those
    // ranges run on into another row, which only adds pairs that are too far apart.
    for (let place = 0; place < oversized; place++) {
      const cell = cells[sorted[place]];
      const below = cell + grid.columns;
      this.pairWith(place, place + 1, starts[cell + 2]);
      this.pairWith(place, starts[Math.max(below - 1, cell + 2)], starts[below + 2]);
    }
    for (let place = oversized; place < count; place++) this.pairOversized(place);
  }

  /**
   * Call this when a hit at `clock[0]` has changed the path of a disc. It fills `nearby` with the discs that the new
   * path may meet, and returns their number.
   */
  findNearPath(disc: number, clock: Float64Array): number {
    const { grid, starts, reach, path } = this;
    const { data } = this.discs;
    for (let axis = 0; axis < 2; axis++) {
      const speed = data[disc * STRIDE + VX + axis];
      path[axis] = data[disc * STRIDE + X + axis] + (speed * (1 + clock[0])) / 2;
      path[2 + axis] =
        data[disc * STRIDE + RADIUS] + EPSILON + (Math.abs(speed) * (1 - clock[0])) / 2;
      grid.area[axis] = path[axis] - path[2 + axis] - reach;
      grid.area[2 + axis] = path[axis] + path[2 + axis] + reach;
    }
    this.widenEntry(disc);
    grid.cover();
    let found = 0;
    for (let row = grid.range[1]; row <= grid.range[3]; row++) {
      const first = starts[row * grid.columns + grid.range[0]];
      const last = starts[row * grid.columns + grid.range[2] + 1];
      found = this.collectNearPath(first, Math.min(last, first + 4 * MOST_IN_A_CELL), found);
    }
    return this.collectNearPath(starts[this.oversizedCell], this.oversizedEnd, found);
  }

  /** Widens a disc's entry so that it covers `path`. A disc that no longer fits its cell moves to the oversized ones. */
  private widenEntry(disc: number): void {
    const { entries, places, path } = this;
    const at = places[disc] * FIELDS;
    const across = Math.abs(path[0] - entries[at + MIDDLE_X]) + path[2];
    const down = Math.abs(path[1] - entries[at + MIDDLE_Y]) + path[3];
    const extent = (across + down + Math.abs(across - down)) / 2;
    if (extent > this.reach && places[disc] < this.starts[this.oversizedCell]) {
      this.sorted[(places[disc] = this.oversizedEnd++)] = disc;
      entries[places[disc] * FIELDS + MIDDLE_X] = entries[at + MIDDLE_X];
      entries[places[disc] * FIELDS + MIDDLE_Y] = entries[at + MIDDLE_Y];
      entries[at + EXTENT] = -Infinity;
    }
    entries[places[disc] * FIELDS + EXTENT] = extent;
  }

  private collectNearPath(from: number, to: number, found: number): number {
    const { entries, sorted, nearby, path } = this;
    for (let place = from, at = from * FIELDS; place < to; place++, at += FIELDS) {
      nearby[found] = sorted[place];
      found +=
        +(Math.abs(entries[at + MIDDLE_X] - path[0]) <= entries[at + EXTENT] + path[2]) &
        +(Math.abs(entries[at + MIDDLE_Y] - path[1]) <= entries[at + EXTENT] + path[3]);
    }
    return found;
  }

  /** Returns the extent that at most `MOST_OVERSIZED` discs exceed. */
  private usualExtent(margin: number): number {
    const { data, count } = this.discs;
    const extents = (this.extents = withCapacity(this.extents, count));
    const histogram = this.histogram.fill(0);
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      const across = Math.abs(data[at + VX]);
      const down = Math.abs(data[at + VY]);
      const extent =
        data[at + RADIUS] + margin + EPSILON + (across + down + Math.abs(across - down)) / 4;
      extents[disc] = extent;
      histogram[extent < HISTOGRAM_BINS / 2 ? (2 * extent) | 0 : HISTOGRAM_BINS - 1]++;
    }
    let largest = HISTOGRAM_BINS - 1;
    for (
      let oversized = histogram[largest];
      largest > 0 && oversized <= MOST_OVERSIZED;
      oversized += histogram[largest]
    )
      largest--;
    return (largest + 1) / 2;
  }

  private sort(bounds: Box, margin: number): void {
    const { data, count } = this.discs;
    const { extents, reach } = this;
    const { columns, rows } = this.grid;
    const perUnit = 1 / (2 * reach);
    const oversizedCell = (this.oversizedCell = columns * (rows + 1) + 1);
    const starts = (this.starts = withCapacity(this.starts, oversizedCell + 1).fill(
      0,
      0,
      oversizedCell + 1,
    ));
    const cells = (this.cells = withCapacity(this.cells, count));
    const places = (this.places = withCapacity(this.places, count));
    const sorted = (this.sorted = withCapacity(this.sorted, 2 * count));
    const entries = (this.entries = withCapacity(this.entries, 2 * count * FIELDS));
    this.nearby = withCapacity(this.nearby, 2 * count);
    const { x, y } = bounds;
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      const column = Math.min(
        columns - 1,
        Math.max(0, ((data[at + X] + data[at + VX] / 2 - x) * perUnit) | 0),
      );
      const row = Math.min(
        rows - 1,
        Math.max(0, ((data[at + Y] + data[at + VY] / 2 - y) * perUnit) | 0),
      );
      starts[(cells[disc] = extents[disc] > reach ? oversizedCell : row * columns + column)]++;
    }
    for (let cell = 0, total = 0; cell <= oversizedCell; cell++)
      starts[cell] = total += starts[cell];
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      const place = (places[disc] = --starts[cells[disc]]);
      const entry = place * FIELDS;
      sorted[place] = disc;
      entries[entry + MIDDLE_X] = data[at + X] + (entries[entry + HALF_X] = data[at + VX] / 2);
      entries[entry + MIDDLE_Y] = data[at + Y] + (entries[entry + HALF_Y] = data[at + VY] / 2);
      entries[entry + SIZE] = data[at + RADIUS] + margin + EPSILON;
      entries[entry + EXTENT] = extents[disc];
    }
    this.oversizedEnd = count;
  }

  private pairOversized(place: number): void {
    const { grid, starts, entries } = this;
    const reach = entries[place * FIELDS + EXTENT] + this.reach;
    for (let side = 0; side < 4; side++)
      grid.area[side] = entries[place * FIELDS + (side & 1)] + (side < 2 ? -reach : reach);
    grid.cover();
    for (let row = grid.range[1]; row <= grid.range[3]; row++)
      this.pairWith(
        place,
        starts[row * grid.columns + grid.range[0]],
        starts[row * grid.columns + grid.range[2] + 1],
      );
    this.pairWith(place, place + 1, this.discs.count);
  }

  /** The loop has no branches, because the processor would predict them wrongly half of the time. */
  private pairWith(place: number, from: number, to: number): void {
    const { entries, sorted } = this;
    if (this.pairs.length < 2 * (this.pairCount + MOST_IN_A_CELL))
      this.pairs = withCapacity(this.pairs, 2 * (this.pairCount + MOST_IN_A_CELL));
    const { pairs } = this;
    const end = Math.min(to, from + MOST_IN_A_CELL);
    const a = place * FIELDS;
    const disc = sorted[place];
    const x = entries[a + MIDDLE_X];
    const y = entries[a + MIDDLE_Y];
    const halfX = entries[a + HALF_X];
    const halfY = entries[a + HALF_Y];
    const size = entries[a + SIZE];
    let at = 2 * this.pairCount;
    for (let other = from, b = from * FIELDS; other < end; other++, b += FIELDS) {
      const across = Math.abs(x - entries[b + MIDDLE_X]) - Math.abs(halfX - entries[b + HALF_X]);
      const down = Math.abs(y - entries[b + MIDDLE_Y]) - Math.abs(halfY - entries[b + HALF_Y]);
      // These are twice the least distance between the two paths along each axis.
      const dx = across + Math.abs(across);
      const dy = down + Math.abs(down);
      const reach = size + entries[b + SIZE];
      pairs[at] = disc;
      pairs[at + 1] = sorted[other];
      at += 2 * +(dx * dx + dy * dy <= 4 * reach * reach);
    }
    this.pairCount = at >> 1;
  }
}
