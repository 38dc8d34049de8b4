import type { Box } from '../core/geometry';
import { newColumn, reserveRows } from './columns';
import { withCapacity, INVERSE_MASS, RADIUS, STRIDE, VX, VY, X, Y, type Discs } from './discs';
import { MOST_IN_A_CELL } from './grid';

/** The reach is chosen so that at most this many discs are oversized: larger or faster than it allows. */
const MOST_OVERSIZED = 16;
/**
 * A hit may send a disc this many times the reach from where it was sorted, before it counts as oversized. Every search
 * looks at all oversized discs, and when a heap lands, hundreds bounce in each step.
 */
const STRETCH = 2;
/** A disc's extent is how far it reaches from the middle of its path. Each bin of the histogram is half a unit wide. */
const HISTOGRAM_BINS = 512;
/** This is added to every radius, so that rounding never hides two discs that only just touch. */
const EPSILON = 1e-6;

/** Where the numbers of `scale` are. They are in an array, because passing them as arguments would allocate. */
const LEFT = 0;
const TOP = 1;
const COLUMNS_PER_UNIT = 2;
const ROWS_PER_UNIT = 3;
const MARGIN = 4;

/** The index from 0 to `last` that is nearest to `index`. */
const within = (index: number, last: number) => (index < 0 ? 0 : index > last ? last : index);

/**
 * The broad phase for thousands of discs. It sorts them into rows by the top of their path, and into columns by its
 * middle. A disc then only looks to the right and downwards, as far as its own path goes, so a few fast discs do not
 * slow the search among many slow ones. A disc's index in the sorted order is its place.
 */
export class SortedGrid {
  /** The places of the discs that may touch within the step. Every two numbers are one pair. */
  pairs = new Int32Array(256);
  pairCount = 0;
  /** The disc at each place, and the place of each disc. */
  sorted = new Int32Array(16);
  places = new Int32Array(16);
  /** What the discs were like when they were sorted, by place. Neighbours in the field are neighbours in memory here. */
  readonly entries = {
    startX: newColumn(),
    startY: newColumn(),
    /** The middle of the disc's path, and half of its movement in the step. */
    middleX: newColumn(),
    middleY: newColumn(),
    halfX: newColumn(),
    halfY: newColumn(),
    radius: newColumn(),
    inverseMass: newColumn(),
    extentX: newColumn(),
    extentY: newColumn(),
  };
  /** The result of `findNearPath`. */
  nearby = new Int32Array(16);
  private columns = 1;
  private rows = 1;
  private readonly scale = new Float64Array(5);
  /** The largest extent of a disc that is not oversized: when the discs are sorted, and along y after hits. */
  private reach = 0.5;
  private stretchedReach = 0.5;
  /** For each row: the largest extent along x of its discs, and the least and the greatest y that they reach. */
  private readonly spans = { across: newColumn(), top: newColumn(), bottom: newColumn() };
  private readonly histogram = new Int32Array(HISTOGRAM_BINS);
  private cells = new Int32Array(16);
  private rowsOf = new Int32Array(16);
  /** Where each cell's discs begin in `sorted`. The oversized discs form one more cell at the end, which may grow. */
  private starts = new Int32Array(16);
  private oversizedStart = 0;
  private oversizedEnd = 0;
  /** A box to search in: its middle, and half of its width and height. */
  private readonly path = new Float64Array(4);
  /** The runs of places to search in. Every two numbers are the start and the end of one. */
  private runs = new Int32Array(16);

  constructor(private readonly discs: Discs) {}

  /** Sorts the discs and lists the pairs. `margin` is added to every radius. */
  findPairs(bounds: Box, margin: number): void {
    const { count } = this.discs;
    this.scale[MARGIN] = margin + EPSILON;
    const spacing = Math.sqrt((bounds.width * bounds.height) / (count + 16));
    this.countExtents();
    this.reach = this.stretchedReach = Math.max(this.usualExtent(), 0.4 * spacing);
    const width = Math.max(0.55 * spacing, this.reach / 2);
    // Only piles have a margin. Their discs crowd into a part of the field, so they are quicker with lower rows.
    const height = Math.max((margin > 0 ? 0.82 : 1.7) * spacing, this.reach / 2);
    this.columns = Math.ceil(bounds.width / width);
    this.rows = Math.ceil(bounds.height / height);
    this.scale[LEFT] = bounds.x;
    this.scale[TOP] = bounds.y;
    this.scale[COLUMNS_PER_UNIT] = 1 / width;
    this.scale[ROWS_PER_UNIT] = 1 / height;
    this.reserve();
    this.sort();
    for (let row = 0; row <= this.rows; row++) this.fillRow(row);
    this.pairCount = 0;
    for (let row = 0; row < this.rows; row++) this.pairRow(row);
    for (let place = this.oversizedStart; place < count; place++) this.pairOversized(place);
  }

  /**
   * Call this when the path of a disc has changed at `clock[0]`. It fills `nearby` with the discs that the new path may
   * meet, and returns their number.
   */
  findNearPath(disc: number, clock: Float64Array): number {
    const { path, runs } = this;
    const { data } = this.discs;
    for (let axis = 0; axis < 2; axis++) {
      const speed = data[disc * STRIDE + VX + axis];
      path[axis] = data[disc * STRIDE + X + axis] + (speed * (1 + clock[0])) / 2;
      path[2 + axis] =
        data[disc * STRIDE + RADIUS] + EPSILON + (Math.abs(speed) * (1 - clock[0])) / 2;
    }
    this.widenEntry(disc);
    let found = 0;
    for (let at = 0, end = this.coverPath(); at < end; at += 2)
      found = this.collectNearPath(
        runs[at],
        Math.min(runs[at + 1], runs[at] + 4 * MOST_IN_A_CELL),
        found,
      );
    return this.collectNearPath(this.oversizedStart, this.oversizedEnd, found);
  }

  /** Fills `runs` with all the discs that may reach into `path`, apart from the oversized ones, and returns its length. */
  private coverPath(): number {
    const { path, runs, reach, stretchedReach, scale, starts, columns } = this;
    const { across, top, bottom } = this.spans;
    const x = path[0] - scale[LEFT];
    const above = path[1] - path[3];
    const below = path[1] + path[3];
    // A disc's row is that of its top when it was sorted, which may lie a whole reach above its middle.
    const firstRow = within(
      ((above - stretchedReach - reach - scale[TOP]) * scale[ROWS_PER_UNIT]) | 0,
      this.rows - 1,
    );
    const lastRow = within(
      ((below + stretchedReach - scale[TOP]) * scale[ROWS_PER_UNIT]) | 0,
      this.rows - 1,
    );
    const perUnit = scale[COLUMNS_PER_UNIT];
    let length = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      if (bottom[row] < above || top[row] > below) continue;
      const side = path[2] + across[row];
      runs[length++] = starts[row * columns + within(((x - side) * perUnit) | 0, columns - 1)];
      runs[length++] = starts[row * columns + within(((x + side) * perUnit) | 0, columns - 1) + 1];
    }
    return length;
  }

  /** Widens a disc's entry so that it covers `path`. A disc that now reaches too far moves to the oversized ones. */
  private widenEntry(disc: number): void {
    const { middleX, middleY, extentX, extentY } = this.entries;
    const { places, path } = this;
    const limit = STRETCH * this.reach;
    let place = places[disc];
    const across = Math.abs(path[0] - middleX[place]) + path[2];
    const down = Math.abs(path[1] - middleY[place]) + path[3];
    if ((across > limit || down > limit) && place < this.oversizedStart) {
      const moved = (places[disc] = this.oversizedEnd++);
      this.sorted[moved] = disc;
      middleX[moved] = middleX[place];
      middleY[moved] = middleY[place];
      extentX[place] = -Infinity;
      place = moved;
    }
    extentX[place] = across;
    extentY[place] = down;
    if (place < this.oversizedStart) this.widenRow(this.rowsOf[disc], place);
  }

  private widenRow(row: number, place: number): void {
    const { middleY, extentX, extentY } = this.entries;
    const { across, top, bottom } = this.spans;
    if (extentX[place] > across[row]) across[row] = extentX[place];
    if (extentY[place] > this.stretchedReach) this.stretchedReach = extentY[place];
    if (middleY[place] - extentY[place] < top[row]) top[row] = middleY[place] - extentY[place];
    if (middleY[place] + extentY[place] > bottom[row])
      bottom[row] = middleY[place] + extentY[place];
  }

  private collectNearPath(from: number, to: number, found: number): number {
    const { middleX, middleY, extentX, extentY } = this.entries;
    const { sorted, nearby, path } = this;
    const x = path[0];
    const y = path[1];
    const across = path[2];
    const down = path[3];
    for (let place = from; place < to; place++) {
      nearby[found] = sorted[place];
      found +=
        +(Math.abs(middleX[place] - x) <= extentX[place] + across) &
        +(Math.abs(middleY[place] - y) <= extentY[place] + down);
    }
    return found;
  }

  private countExtents(): void {
    const { data, count } = this.discs;
    const histogram = this.histogram.fill(0);
    const margin = this.scale[MARGIN];
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      const across = Math.abs(data[at + VX]);
      const down = Math.abs(data[at + VY]);
      const extent = data[at + RADIUS] + margin + (across + down + Math.abs(across - down)) / 4;
      histogram[extent < HISTOGRAM_BINS / 2 ? (2 * extent) | 0 : HISTOGRAM_BINS - 1]++;
    }
  }

  /** Returns the extent that at most `MOST_OVERSIZED` discs exceed. */
  private usualExtent(): number {
    const { histogram } = this;
    let largest = HISTOGRAM_BINS - 1;
    for (
      let oversized = histogram[largest];
      largest > 0 && oversized <= MOST_OVERSIZED;
      oversized += histogram[largest]
    )
      largest--;
    return (largest + 1) / 2;
  }

  private reserve(): void {
    const { count } = this.discs;
    this.starts = withCapacity(this.starts, this.columns * this.rows + 1);
    this.cells = withCapacity(this.cells, count);
    this.rowsOf = withCapacity(this.rowsOf, count);
    this.places = withCapacity(this.places, count);
    this.runs = withCapacity(this.runs, 2 * this.rows);
    // Any disc may move to a second place, among the oversized ones.
    this.sorted = withCapacity(this.sorted, 2 * count);
    this.nearby = withCapacity(this.nearby, 2 * count);
    if (this.entries.radius.length < 2 * count) reserveRows(this.entries, 2 * count);
    if (this.spans.top.length < this.rows) reserveRows(this.spans, this.rows);
  }

  /** A counting sort by cell. */
  private sort(): void {
    const { data, count } = this.discs;
    const { reach, columns, rows, scale, starts, cells, rowsOf, places, sorted } = this;
    const oversizedCell = columns * rows;
    const margin = scale[MARGIN];
    const left = scale[LEFT];
    const top = scale[TOP];
    const columnsPerUnit = scale[COLUMNS_PER_UNIT];
    const rowsPerUnit = scale[ROWS_PER_UNIT];
    starts.fill(0, 0, oversizedCell + 1);
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      const halfX = data[at + VX] / 2;
      const halfY = data[at + VY] / 2;
      const size = data[at + RADIUS] + margin;
      const down = size + Math.abs(halfY);
      const row = within(((data[at + Y] + halfY - down - top) * rowsPerUnit) | 0, rows - 1);
      const column = within(((data[at + X] + halfX - left) * columnsPerUnit) | 0, columns - 1);
      const fits = size + Math.abs(halfX) <= reach && down <= reach;
      rowsOf[disc] = row;
      starts[(cells[disc] = fits ? row * columns + column : oversizedCell)]++;
    }
    for (let cell = 0, total = 0; cell <= oversizedCell; cell++)
      starts[cell] = total += starts[cell];
    for (let disc = 0; disc < count; disc++) sorted[(places[disc] = --starts[cells[disc]])] = disc;
    this.oversizedStart = starts[oversizedCell];
    this.oversizedEnd = count;
  }

  /** Fills the entries of a row. The row after the last is that of the oversized discs. */
  private fillRow(row: number): void {
    const { startX, startY, middleX, middleY, halfX, halfY } = this.entries;
    const { radius, inverseMass, extentX, extentY } = this.entries;
    const { data, count } = this.discs;
    const { sorted, starts, columns } = this;
    const margin = this.scale[MARGIN];
    const end = row < this.rows ? starts[(row + 1) * columns] : count;
    let across = 0;
    let top = Infinity;
    let bottom = -Infinity;
    for (let place = starts[row * columns]; place < end; place++) {
      const at = sorted[place] * STRIDE;
      const dx = (halfX[place] = data[at + VX] / 2);
      const dy = (halfY[place] = data[at + VY] / 2);
      const size = (radius[place] = data[at + RADIUS]) + margin;
      middleX[place] = (startX[place] = data[at + X]) + dx;
      const y = (middleY[place] = (startY[place] = data[at + Y]) + dy);
      const wide = (extentX[place] = size + Math.abs(dx));
      const high = (extentY[place] = size + Math.abs(dy));
      inverseMass[place] = data[at + INVERSE_MASS];
      if (wide > across) across = wide;
      if (y - high < top) top = y - high;
      if (y + high > bottom) bottom = y + high;
    }
    if (row === this.rows) return;
    this.spans.across[row] = across;
    this.spans.top[row] = top;
    this.spans.bottom[row] = bottom;
  }

  /** Pairs each disc of a row with those to its right, and with those in the rows that its path reaches down into. */
  private pairRow(ownRow: number): void {
    const { middleX, middleY, extentX, extentY } = this.entries;
    const { across } = this.spans;
    const { starts, columns, rows, scale } = this;
    const left = scale[LEFT];
    const top = scale[TOP];
    const perUnit = scale[COLUMNS_PER_UNIT];
    const rowsPerUnit = scale[ROWS_PER_UNIT];
    const end = starts[(ownRow + 1) * columns];
    for (let place = starts[ownRow * columns]; place < end; place++) {
      const x = middleX[place] - left;
      const lastRow = within(((middleY[place] + extentY[place] - top) * rowsPerUnit) | 0, rows - 1);
      for (let row = ownRow; row <= lastRow; row++) {
        const side = extentX[place] + across[row];
        const from =
          row === ownRow
            ? place + 1
            : starts[row * columns + within(((x - side) * perUnit) | 0, columns - 1)];
        const to = starts[row * columns + within(((x + side) * perUnit) | 0, columns - 1) + 1];
        this.pairWith(place, from, to);
      }
    }
  }

  private pairOversized(place: number): void {
    const { entries, path, runs } = this;
    path[0] = entries.middleX[place];
    path[1] = entries.middleY[place];
    path[2] = entries.extentX[place];
    path[3] = entries.extentY[place];
    for (let at = 0, end = this.coverPath(); at < end; at += 2)
      this.pairWith(place, runs[at], runs[at + 1]);
    this.pairWith(place, place + 1, this.discs.count);
  }

  /** The loop has no branches, because the processor would predict them wrongly half of the time. */
  private pairWith(place: number, from: number, to: number): void {
    const { middleX, middleY, halfX, halfY, radius } = this.entries;
    const end = Math.min(to, from + MOST_IN_A_CELL);
    let at = 2 * this.pairCount;
    if (this.pairs.length < at + 2 * (end - from))
      this.pairs = withCapacity(this.pairs, at + 2 * MOST_IN_A_CELL);
    const { pairs } = this;
    const x = middleX[place];
    const y = middleY[place];
    const ownHalfX = halfX[place];
    const ownHalfY = halfY[place];
    const size = radius[place] + 2 * this.scale[MARGIN];
    for (let other = from; other < end; other++) {
      const across = Math.abs(x - middleX[other]) - Math.abs(ownHalfX - halfX[other]);
      const down = Math.abs(y - middleY[other]) - Math.abs(ownHalfY - halfY[other]);
      // These are twice the least distance between the two paths along each axis.
      const dx = across + Math.abs(across);
      const dy = down + Math.abs(down);
      const reach = size + radius[other];
      pairs[at] = place;
      pairs[at + 1] = other;
      at += 2 * +(dx * dx + dy * dy <= 4 * reach * reach);
    }
    this.pairCount = at >> 1;
  }
}
