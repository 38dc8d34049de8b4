import { length, type Point } from '../core/geometry';
import { CollisionQueue, FIRST, REVISIONS, SECOND, WHEN } from './collision-queue';
import type { Contacts } from './contacts';
import {
  BOUNCE,
  withCapacity,
  INVERSE_MASS,
  RADIUS,
  STRIDE,
  VX,
  VY,
  X,
  Y,
  type Discs,
  type Laws,
} from './discs';
import { MOST_IN_A_CELL, NONE, type Grid } from './grid';
import { Hits } from './hits';
import type { Piles } from './piles';
import type { SortedGrid } from './sorted-grid';
import { NORMAL_X, NORMAL_Y, TIME, type Walls } from './walls';

/** Lets a game change the velocity of a disc that hits a wall. It returns undefined to keep the usual reflection. */
export type Redirect = (
  wall: number,
  centre: Point,
  reflected: Point,
  normal: Point,
) => Point | undefined;

/** A disc that hits walls this often at one instant is wedged, and more hits would not free it. */
const MOST_WALL_REPEATS = 8;
/** Without this limit, two bumpers would pass a disc back and forth ever faster, many times within one step. */
const FASTEST_REBOUND = 48;
/** From this many discs on, the sorted grid is the faster broad phase. It orders simultaneous hits differently. */
const SORTED_GRID_FROM = 1000;

/**
 * The exact narrow phase. Each disc's path through the step is a straight line, so the moment of
 * each first touch has a closed form. Hits are played in order of time, and each changes two paths.
 */
export class Sweep {
  readonly hits = new Hits();
  redirect?: Redirect;
  restingSpeed = 0;
  stopsCrushed = false;
  /** A crushed disc could be hit without end. After this many hits in one step, only walls stop it. */
  mostHits = 96;
  private readonly queue = new CollisionQueue();
  private readonly clock = new Float64Array(1);
  private readonly normal = new Float64Array(2);
  private seen = new Int32Array(16);
  private visit = 0;
  private usesSortedGrid = false;
  /** Two numbers for each disc: when it last hit a wall, and how many wall hits it had at that instant. */
  private wallRepeats = new Float64Array(32);

  constructor(
    private readonly discs: Discs,
    private readonly grid: Grid,
    private readonly sortedGrid: SortedGrid,
    private readonly piles: Piles,
    private readonly contacts: Contacts,
    private readonly laws: Laws,
  ) {}

  run(walls: Walls): void {
    const { discs, queue, clock } = this;
    const { revisions } = discs;
    this.seen = withCapacity(this.seen, discs.count).fill(0, 0, discs.count);
    this.wallRepeats = withCapacity(this.wallRepeats, 2 * discs.count).fill(0, 0, 2 * discs.count);
    this.hits.count = this.visit = clock[0] = 0;
    // Billiards sets `stopsCrushed` and keeps the plain grid, because its stored shots depend on that grid's order of
    // hits.
    this.usesSortedGrid =
      this.restingSpeed > 0 || (discs.count >= SORTED_GRID_FROM && !this.stopsCrushed);
    if (this.usesSortedGrid) this.predictAllPairs(walls);
    else {
      this.grid.clear();
      for (let disc = 0; disc < discs.count; disc++) this.predict(disc, walls, true);
    }
    while (queue.size > 0) {
      queue.pop();
      const first = queue.entry[FIRST] | 0;
      const second = queue.entry[SECOND] | 0;
      if (queue.entry[REVISIONS] !== revisions[first] + (second < 0 ? 0 : revisions[second]))
        continue;
      clock[0] = queue.entry[WHEN];
      if (second < 0) this.hitWall(first, -1 - second, walls);
      else if (!this.hitDisc(first, second)) continue;
      this.predict(first, walls, false);
      if (second >= 0 && discs.data[second * STRIDE + INVERSE_MASS] > 0)
        this.predict(second, walls, false);
    }
  }

  private predictAllPairs(walls: Walls): void {
    const { sortedGrid, piles } = this;
    const { count, data } = this.discs;
    const collectsOverlaps = this.restingSpeed === 0;
    // In a pile the pairs have been found already, with a margin for small changes of velocity.
    if (collectsOverlaps) sortedGrid.findPairs(walls.bounds, 0);
    const { pairs, pairCount, sorted } = sortedGrid;
    for (let at = 0; at < 2 * pairCount; at += 2)
      this.predictDiscHit(sorted[pairs[at]], sorted[pairs[at + 1]], collectsOverlaps);
    for (let index = 0; index < piles.swerveCount; index++)
      this.searchSortedGrid(piles.swerved[index]);
    for (let disc = 0; disc < count; disc++) {
      if (data[disc * STRIDE + INVERSE_MASS] === 0 || walls.isClearOf(data, disc)) continue;
      this.predictWallHit(disc, walls, collectsOverlaps);
    }
  }

  /** Puts the bounding box of a disc's remaining path into the grid's `area`. */
  private boundPath(disc: number): void {
    const { data } = this.discs;
    const { area } = this.grid;
    const at = disc * STRIDE;
    const x = data[at + X] + data[at + VX] * this.clock[0];
    const y = data[at + Y] + data[at + VY] * this.clock[0];
    const radius = data[at + RADIUS];
    area[0] = Math.min(x, data[at + X] + data[at + VX]) - radius;
    area[1] = Math.min(y, data[at + Y] + data[at + VY]) - radius;
    area[2] = Math.max(x, data[at + X] + data[at + VX]) + radius;
    area[3] = Math.max(y, data[at + Y] + data[at + VY]) + radius;
  }

  /** Queues the hits that lie on a disc's remaining path. */
  private predict(disc: number, walls: Walls, collectsOverlaps: boolean): void {
    const { data } = this.discs;
    if (this.usesSortedGrid) this.searchSortedGrid(disc);
    else this.searchGrid(disc, collectsOverlaps);
    if (data[disc * STRIDE + INVERSE_MASS] > 0 && !walls.isClearOf(data, disc))
      this.predictWallHit(disc, walls, collectsOverlaps);
  }

  private searchSortedGrid(disc: number): void {
    const { sortedGrid } = this;
    const { packed } = this.discs;
    for (let index = sortedGrid.findNearPath(disc, this.clock) - 1; index >= 0; index--) {
      const other = sortedGrid.nearby[index];
      if (other !== disc && (packed[disc] & packed[other]) === 0)
        this.predictDiscHit(disc, other, false);
    }
  }

  /** Predicts hits with the discs in the cells that the path covers, and adds the disc to those cells. */
  private searchGrid(disc: number, collectsOverlaps: boolean): void {
    const { grid, seen } = this;
    const { range } = grid;
    this.boundPath(disc);
    grid.cover();
    const visit = ++this.visit;
    for (let row = range[1]; row <= range[3]; row++) {
      for (
        let cell = row * grid.columns + range[0];
        cell <= row * grid.columns + range[2];
        cell++
      ) {
        const { links } = grid;
        let isListed = false;
        for (
          let link = grid.heads[cell], left = MOST_IN_A_CELL;
          link !== NONE && left-- > 0;
          link = links[link + 1]
        ) {
          const other = links[link];
          if (other === disc) isListed = true;
          if (other === disc || seen[other] === visit) continue;
          seen[other] = visit;
          this.predictDiscHit(disc, other, collectsOverlaps);
        }
        if (!isListed) grid.add(cell, disc);
      }
    }
  }

  private predictDiscHit(disc: number, other: number, collectsOverlaps: boolean): void {
    const { data } = this.discs;
    const { entry } = this.queue;
    const now = this.clock[0];
    const at = disc * STRIDE;
    const there = other * STRIDE;
    const dvx = data[at + VX] - data[there + VX];
    const dvy = data[at + VY] - data[there + VY];
    const dx = data[at + X] + data[at + VX] * now - data[there + X] - data[there + VX] * now;
    const dy = data[at + Y] + data[at + VY] * now - data[there + Y] - data[there + VY] * now;
    const reach = data[at + RADIUS] + data[there + RADIUS];
    const clearance = dx * dx + dy * dy - reach * reach;
    if (clearance < -1e-6 && collectsOverlaps) this.contacts.add(disc, other);
    const closing = -(dx * dvx + dy * dvy);
    if (clearance > 2 * closing && clearance > 0) return;
    const discriminant = closing * closing - (dvx * dvx + dvy * dvy) * clearance;
    if (closing <= 1e-9 * reach || discriminant < 0) return;
    entry[WHEN] = now + Math.max(0, clearance) / (closing + Math.sqrt(discriminant));
    if (!(entry[WHEN] <= 1)) return;
    // A fixed disc is always the second of a pair, as a wall is.
    if (data[at + INVERSE_MASS] > 0) this.enqueue(disc, other);
    else if (data[there + INVERSE_MASS] > 0) this.enqueue(other, disc);
  }

  private predictWallHit(disc: number, walls: Walls, collectsOverlaps: boolean): void {
    let first = NONE;
    this.boundPath(disc);
    walls.found[TIME] = 1;
    for (let index = walls.findNear(this.grid.area) - 1; index >= 0; index--) {
      const wall = walls.nearby[index];
      if (collectsOverlaps) this.contacts.add(disc, -1 - wall);
      if (walls.meets(this.discs.data, disc, wall, this.clock)) first = wall;
    }
    this.queue.entry[WHEN] = walls.found[TIME];
    if (first !== NONE) this.enqueue(disc, -1 - first);
  }

  private enqueue(first: number, second: number): void {
    const { entry } = this.queue;
    const { revisions } = this.discs;
    entry[FIRST] = first;
    entry[SECOND] = second;
    // Revisions only rise, so their sum tells whether either path has changed since.
    entry[REVISIONS] = revisions[first] + (second < 0 ? 0 : revisions[second]);
    this.queue.push();
  }

  private hitDisc(first: number, second: number): boolean {
    const { data, revisions } = this.discs;
    const a = first * STRIDE;
    const b = second * STRIDE;
    const now = this.clock[0];
    const dvx = data[a + VX] - data[b + VX];
    const dvy = data[a + VY] - data[b + VY];
    const dx = data[a + X] - data[b + X] + dvx * now;
    const dy = data[a + Y] - data[b + Y] + dvy * now;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const nx = (this.normal[0] = dx / distance);
    const ny = (this.normal[1] = dy / distance);
    if (data[b + INVERSE_MASS] === 0) {
      this.rebound(first, second, undefined);
      return true;
    }
    const closing = -(dvx * nx + dvy * ny);
    const isCrushed = revisions[first] > this.mostHits || revisions[second] > this.mostHits;
    if (!(closing > this.restingSpeed) || (isCrushed && !this.stopsCrushed)) return false;
    const record = this.hits.add(first, second);
    this.hits.data[record] = data[a + X] + data[a + VX] * now;
    this.hits.data[record + 1] = data[a + Y] + data[a + VY] * now;
    this.hits.data[record + 2] = closing;
    this.hits.data[record + 3] = this.hits.data[record] - dx;
    this.hits.data[record + 4] = this.hits.data[record + 1] - dy;
    this.hits.data[record + 5] = now;
    const impulse =
      ((1 + this.laws.restitution) * closing) / (data[a + INVERSE_MASS] + data[b + INVERSE_MASS]);
    for (let side = 0; side < 2; side++) {
      const at = side === 0 ? a : b;
      const change = (side === 0 ? impulse : -impulse) * data[at + INVERSE_MASS];
      data[at + VX] += change * nx;
      data[at + VY] += change * ny;
      data[at + X] -= change * nx * now;
      data[at + Y] -= change * ny * now;
      if (!isCrushed) continue;
      data[at + X] += data[at + VX] * now;
      data[at + Y] += data[at + VY] * now;
      data[at + VX] = data[at + VY] = 0;
    }
    revisions[first]++;
    revisions[second]++;
    return true;
  }

  private hitWall(disc: number, wall: number, walls: Walls): void {
    const { wallRepeats, clock } = this;
    wallRepeats[2 * disc + 1] =
      wallRepeats[2 * disc] === clock[0] ? wallRepeats[2 * disc + 1] + 1 : 1;
    wallRepeats[2 * disc] = clock[0];
    if (this.stopsCrushed && wallRepeats[2 * disc + 1] > MOST_WALL_REPEATS)
      this.discs.revisions[disc] += 2 * this.mostHits;
    walls.measure(this.discs.data, disc, wall, this.clock);
    this.normal[0] = walls.found[NORMAL_X];
    this.normal[1] = walls.found[NORMAL_Y];
    this.rebound(disc, -1 - wall, walls.all[wall].bounce);
  }

  /** Bounces a disc off something that does not move, along `normal`. */
  private rebound(disc: number, second: number, wallBounce: number | undefined): void {
    const { data, revisions } = this.discs;
    const { laws } = this;
    const at = disc * STRIDE;
    const now = this.clock[0];
    const nx = this.normal[0];
    const ny = this.normal[1];
    const x = data[at + X] + data[at + VX] * now;
    const y = data[at + Y] + data[at + VY] * now;
    const closing = -(data[at + VX] * nx + data[at + VY] * ny);
    const own = second < 0 ? (wallBounce ?? -1) : data[second * STRIDE + BOUNCE];
    const restitution = closing <= this.restingSpeed ? 0 : own < 0 ? laws.restitution : own;
    // A disc's velocity is that of the middle of the step. Reflecting its velocity at this instant instead conserves
    // energy under gravity.
    const actual = closing - (laws.gravityX * nx + laws.gravityY * ny) * (now - 0.5);
    const change = restitution === 0 ? closing : Math.max(closing, (1 + restitution) * actual);
    const moves = ++revisions[disc] > 2 * this.mostHits ? 0 : 1;
    data[at + VX] = moves * (data[at + VX] + change * nx);
    data[at + VY] = moves * (data[at + VY] + change * ny);
    if (restitution > 1) {
      const kept = Math.min(1, FASTEST_REBOUND / length(data[at + VX], data[at + VY]));
      data[at + VX] *= kept;
      data[at + VY] *= kept;
    }
    if (second < 0 && this.redirect) {
      const velocity = this.redirect(
        -1 - second,
        { x, y },
        { x: data[at + VX], y: data[at + VY] },
        { x: nx, y: ny },
      );
      if (velocity) data.set([velocity.x, velocity.y], at + VX);
    }
    data[at + X] = x - data[at + VX] * now;
    data[at + Y] = y - data[at + VY] * now;
    if (closing <= this.restingSpeed) return;
    const record = this.hits.add(disc, second);
    this.hits.data[record] = x;
    this.hits.data[record + 1] = y;
    this.hits.data[record + 2] = closing;
    this.hits.data[record + 5] = now;
  }
}
