import type { Box } from '../core/geometry';
import { grown, RADIUS, STRIDE, VX, VY, X, Y, type Discs } from './discs';
import { Grid, MOST_IN_A_CELL } from './grid';

/** So many discs may be too large or too fast for the cells. */
const MOST_BULKY = 16;
/** Extents are counted in half units, up to so many. */
const EXTENTS = 512;
/** So that rounding never hides two discs that only just touch. */
const HAIR = 1e-6;

/** Fields of a spot: the middle of a disc's path, half of its way, its radius, and how far it reaches from that middle. */
const MIDDLE_X = 0;
const MIDDLE_Y = 1;
const HALF_X = 2;
const HALF_Y = 3;
const SIZE = 4;
const EXTENT = 5;
const FIELDS = 6;

/**
 * The broad phase for thousands of discs. They are sorted into cells so wide that nearly all can only meet those of
 * the cells next to theirs. The few bulky ones are held against everything near them.
 */
export class Crowd {
  /** Discs that may touch within the step, two by two. */
  pairs = new Int32Array(256);
  pairCount = 0;
  /** What `follow` found. */
  nearby = new Int32Array(16);
  private readonly grid = new Grid();
  /** The largest extent of a disc that is not bulky: half a cell. */
  private reach = 1;
  private readonly tally = new Int32Array(EXTENTS);
  private extents = new Float64Array(16);
  private cells = new Int32Array(16);
  /** Where each cell's discs begin in `sorted`. The bulky ones are a last cell, which may grow. */
  private starts = new Int32Array(16);
  private bulkyCell = 0;
  private bulkyEnd = 0;
  private sorted = new Int32Array(16);
  private places = new Int32Array(16);
  private spots = new Float64Array(16);
  /** The box around the rest of a path: its middle, and half of its width and height. */
  private readonly path = new Float64Array(4);

  constructor(private readonly discs: Discs) {}

  /** Sorts the discs and lists the pairs. Each disc counts as `margin` larger. */
  survey(bounds: Box, margin: number): void {
    const { count } = this.discs;
    const spacing = Math.sqrt((bounds.width * bounds.height) / (count + 16));
    this.reach = Math.max(this.measure(margin), 0.4 * spacing);
    this.grid.shape(bounds, 2 * this.reach);
    this.sort(bounds, margin);
    this.pairCount = 0;
    const { starts, cells, sorted, grid } = this;
    const bulky = starts[this.bulkyCell];
    // The rest of its cell with the next, and the three below. At the field's side those run on into another row, which does no harm.
    for (let place = 0; place < bulky; place++) {
      const cell = cells[sorted[place]];
      const below = cell + grid.columns;
      this.pairWith(place, place + 1, starts[cell + 2]);
      this.pairWith(place, starts[Math.max(below - 1, cell + 2)], starts[below + 2]);
    }
    for (let place = bulky; place < count; place++) this.pairBulky(place);
  }

  /** A hit at `clock[0]` has given a disc a new path. Fills `nearby` with the discs that it may meet, and counts them. */
  follow(disc: number, clock: Float64Array): number {
    const { grid, starts, reach, path } = this;
    const { data } = this.discs;
    for (let axis = 0; axis < 2; axis++) {
      const speed = data[disc * STRIDE + VX + axis];
      path[axis] = data[disc * STRIDE + X + axis] + (speed * (1 + clock[0])) / 2;
      path[2 + axis] = data[disc * STRIDE + RADIUS] + HAIR + (Math.abs(speed) * (1 - clock[0])) / 2;
      grid.area[axis] = path[axis] - path[2 + axis] - reach;
      grid.area[2 + axis] = path[axis] + path[2 + axis] + reach;
    }
    this.refile(disc);
    grid.cover();
    let found = 0;
    for (let row = grid.range[1]; row <= grid.range[3]; row++) {
      const first = starts[row * grid.columns + grid.range[0]];
      const last = starts[row * grid.columns + grid.range[2] + 1];
      found = this.pick(first, Math.min(last, first + 4 * MOST_IN_A_CELL), found);
    }
    return this.pick(starts[this.bulkyCell], this.bulkyEnd, found);
  }

  /** Widens a disc's spot to hold `path`. One that has left its cell's reach becomes bulky. */
  private refile(disc: number): void {
    const { spots, places, path } = this;
    const at = places[disc] * FIELDS;
    const across = Math.abs(path[0] - spots[at + MIDDLE_X]) + path[2];
    const down = Math.abs(path[1] - spots[at + MIDDLE_Y]) + path[3];
    const extent = (across + down + Math.abs(across - down)) / 2;
    if (extent > this.reach && places[disc] < this.starts[this.bulkyCell]) {
      this.sorted[(places[disc] = this.bulkyEnd++)] = disc;
      spots[places[disc] * FIELDS + MIDDLE_X] = spots[at + MIDDLE_X];
      spots[places[disc] * FIELDS + MIDDLE_Y] = spots[at + MIDDLE_Y];
      spots[at + EXTENT] = -Infinity;
    }
    spots[places[disc] * FIELDS + EXTENT] = extent;
  }

  private pick(from: number, to: number, found: number): number {
    const { spots, sorted, nearby, path } = this;
    for (let place = from, at = from * FIELDS; place < to; place++, at += FIELDS) {
      nearby[found] = sorted[place];
      found +=
        +(Math.abs(spots[at + MIDDLE_X] - path[0]) <= spots[at + EXTENT] + path[2]) &
        +(Math.abs(spots[at + MIDDLE_Y] - path[1]) <= spots[at + EXTENT] + path[3]);
    }
    return found;
  }

  /** Gives the extent that only a few discs exceed. */
  private measure(margin: number): number {
    const { data, count } = this.discs;
    const extents = (this.extents = grown(this.extents, count));
    const tally = this.tally.fill(0);
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      const across = Math.abs(data[at + VX]);
      const down = Math.abs(data[at + VY]);
      const extent =
        data[at + RADIUS] + margin + HAIR + (across + down + Math.abs(across - down)) / 4;
      extents[disc] = extent;
      tally[extent < EXTENTS / 2 ? (2 * extent) | 0 : EXTENTS - 1]++;
    }
    let largest = EXTENTS - 1;
    for (let bulky = tally[largest]; largest > 0 && bulky <= MOST_BULKY; bulky += tally[largest])
      largest--;
    return (largest + 1) / 2;
  }

  private sort(bounds: Box, margin: number): void {
    const { data, count } = this.discs;
    const { extents, reach } = this;
    const { columns, rows } = this.grid;
    const perUnit = 1 / (2 * reach);
    const bulkyCell = (this.bulkyCell = columns * (rows + 1) + 1);
    const starts = (this.starts = grown(this.starts, bulkyCell + 1).fill(0, 0, bulkyCell + 1));
    const cells = (this.cells = grown(this.cells, count));
    const places = (this.places = grown(this.places, count));
    const sorted = (this.sorted = grown(this.sorted, 2 * count));
    const spots = (this.spots = grown(this.spots, 2 * count * FIELDS));
    this.nearby = grown(this.nearby, 2 * count);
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
      starts[(cells[disc] = extents[disc] > reach ? bulkyCell : row * columns + column)]++;
    }
    for (let cell = 0, total = 0; cell <= bulkyCell; cell++) starts[cell] = total += starts[cell];
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      const place = (places[disc] = --starts[cells[disc]]);
      const spot = place * FIELDS;
      sorted[place] = disc;
      spots[spot + MIDDLE_X] = data[at + X] + (spots[spot + HALF_X] = data[at + VX] / 2);
      spots[spot + MIDDLE_Y] = data[at + Y] + (spots[spot + HALF_Y] = data[at + VY] / 2);
      spots[spot + SIZE] = data[at + RADIUS] + margin + HAIR;
      spots[spot + EXTENT] = extents[disc];
    }
    this.bulkyEnd = count;
  }

  private pairBulky(place: number): void {
    const { grid, starts, spots } = this;
    const reach = spots[place * FIELDS + EXTENT] + this.reach;
    for (let side = 0; side < 4; side++)
      grid.area[side] = spots[place * FIELDS + (side & 1)] + (side < 2 ? -reach : reach);
    grid.cover();
    for (let row = grid.range[1]; row <= grid.range[3]; row++)
      this.pairWith(
        place,
        starts[row * grid.columns + grid.range[0]],
        starts[row * grid.columns + grid.range[2] + 1],
      );
    this.pairWith(place, place + 1, this.discs.count);
  }

  /** Without branches, which the processor would guess wrongly half of the time. */
  private pairWith(place: number, from: number, to: number): void {
    const { spots, sorted } = this;
    if (this.pairs.length < 2 * (this.pairCount + MOST_IN_A_CELL))
      this.pairs = grown(this.pairs, 2 * (this.pairCount + MOST_IN_A_CELL));
    const { pairs } = this;
    const end = Math.min(to, from + MOST_IN_A_CELL);
    const a = place * FIELDS;
    const disc = sorted[place];
    const x = spots[a + MIDDLE_X];
    const y = spots[a + MIDDLE_Y];
    const halfX = spots[a + HALF_X];
    const halfY = spots[a + HALF_Y];
    const size = spots[a + SIZE];
    let at = 2 * this.pairCount;
    for (let other = from, b = from * FIELDS; other < end; other++, b += FIELDS) {
      const across = Math.abs(x - spots[b + MIDDLE_X]) - Math.abs(halfX - spots[b + HALF_X]);
      const down = Math.abs(y - spots[b + MIDDLE_Y]) - Math.abs(halfY - spots[b + HALF_Y]);
      // Twice the least that the two are apart along each axis.
      const dx = across + Math.abs(across);
      const dy = down + Math.abs(down);
      const reach = size + spots[b + SIZE];
      pairs[at] = disc;
      pairs[at + 1] = sorted[other];
      at += 2 * +(dx * dx + dy * dy <= 4 * reach * reach);
    }
    this.pairCount = at >> 1;
  }
}
