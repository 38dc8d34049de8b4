import { length, type Point } from '../core/geometry';
import { Agenda, FIRST, REVISIONS, SECOND, WHEN } from './collision-queue';
import type { Contacts } from './contacts';
import type { Crowd } from './crowd';
import {
  BOUNCE,
  grown,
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
import { NORMAL_X, NORMAL_Y, TIME, type Walls } from './walls';

/** May give a disc that hits a wall another velocity than its reflection. */
export type Redirect = (
  wall: number,
  centre: Point,
  reflected: Point,
  normal: Point,
) => Point | undefined;

/** A disc that is crushed could be hit without end. Past this many hits in a step, only walls stop it. */
const MOST_HITS = 96;
/** A disc that hits walls this often at one moment is wedged, and more hits would not free it. */
const WEDGED = 8;
/** Two bumpers would hand a disc back and forth ever faster, many times within one step. */
const FASTEST_KICK = 48;
/** From so many discs on, the crowd's broad phase is the faster. It orders simultaneous hits otherwise than the grid. */
const CROWD = 1000;

/**
 * The exact narrow phase. Each disc's path through the step is a straight line, so the moment of
 * each first touch has a closed form. Hits are played in order of time, and each changes two paths.
 */
export class Sweep {
  readonly hits = new Hits();
  redirect?: Redirect;
  restingSpeed = 0;
  stopsCrushed = false;
  private readonly agenda = new Agenda();
  private readonly clock = new Float64Array(1);
  private readonly normal = new Float64Array(2);
  private seen = new Int32Array(16);
  private visit = 0;
  private isCrowd = false;
  /** For each disc: when it last hit a wall, and how often at that moment. */
  private stalls = new Float64Array(32);

  constructor(
    private readonly discs: Discs,
    private readonly grid: Grid,
    private readonly crowd: Crowd,
    private readonly contacts: Contacts,
    private readonly laws: Laws,
  ) {}

  run(walls: Walls): void {
    const { discs, agenda, clock } = this;
    const { revisions } = discs;
    this.seen = grown(this.seen, discs.count).fill(0, 0, discs.count);
    this.stalls = grown(this.stalls, 2 * discs.count).fill(0, 0, 2 * discs.count);
    this.hits.count = this.visit = clock[0] = 0;
    // Billiards' stored shots depend on the grid's order.
    this.isCrowd = this.restingSpeed > 0 || (discs.count >= CROWD && !this.stopsCrushed);
    if (this.isCrowd) this.foreseeCrowd(walls);
    else {
      this.grid.clear();
      for (let disc = 0; disc < discs.count; disc++) this.foresee(disc, walls, true);
    }
    while (agenda.size > 0) {
      agenda.pop();
      const first = agenda.entry[FIRST] | 0;
      const second = agenda.entry[SECOND] | 0;
      if (agenda.entry[REVISIONS] !== revisions[first] + (second < 0 ? 0 : revisions[second]))
        continue;
      clock[0] = agenda.entry[WHEN];
      if (second < 0) this.hitWall(first, -1 - second, walls);
      else if (!this.hitDisc(first, second)) continue;
      this.foresee(first, walls, false);
      if (second >= 0 && discs.data[second * STRIDE + INVERSE_MASS] > 0)
        this.foresee(second, walls, false);
    }
  }

  private foreseeCrowd(walls: Walls): void {
    const { crowd } = this;
    const { count, data, packed } = this.discs;
    const notesOverlaps = this.restingSpeed === 0;
    crowd.survey(walls.bounds, 0);
    const { pairs } = crowd;
    for (let at = 0; at < 2 * crowd.pairCount; at += 2)
      if ((packed[pairs[at]] & packed[pairs[at + 1]]) === 0)
        this.foreseeHit(pairs[at], pairs[at + 1], notesOverlaps);
    for (let disc = 0; disc < count; disc++) {
      if (data[disc * STRIDE + INVERSE_MASS] === 0 || walls.isFarFrom(data, disc)) continue;
      this.foreseeWalls(disc, walls, notesOverlaps);
    }
  }

  /** Puts the box around the rest of a disc's path in the grid's `area`. */
  private outline(disc: number): void {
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

  /** Notes the hits that lie on the rest of a disc's path. */
  private foresee(disc: number, walls: Walls, notesOverlaps: boolean): void {
    const { data } = this.discs;
    if (this.isCrowd) this.searchCrowd(disc);
    else this.searchGrid(disc, notesOverlaps);
    if (data[disc * STRIDE + INVERSE_MASS] > 0 && !walls.isFarFrom(data, disc))
      this.foreseeWalls(disc, walls, notesOverlaps);
  }

  private searchCrowd(disc: number): void {
    const { crowd } = this;
    const { packed } = this.discs;
    for (let index = crowd.follow(disc, this.clock) - 1; index >= 0; index--) {
      const other = crowd.nearby[index];
      if (other !== disc && (packed[disc] & packed[other]) === 0)
        this.foreseeHit(disc, other, false);
    }
  }

  /** It files the path in the grid as it goes. */
  private searchGrid(disc: number, notesOverlaps: boolean): void {
    const { grid, seen } = this;
    const { range } = grid;
    this.outline(disc);
    grid.cover();
    const visit = ++this.visit;
    for (let row = range[1]; row <= range[3]; row++) {
      for (
        let cell = row * grid.columns + range[0];
        cell <= row * grid.columns + range[2];
        cell++
      ) {
        const { links } = grid;
        let isFiled = false;
        for (
          let link = grid.heads[cell], left = MOST_IN_A_CELL;
          link !== NONE && left-- > 0;
          link = links[link + 1]
        ) {
          const other = links[link];
          if (other === disc) isFiled = true;
          if (other === disc || seen[other] === visit) continue;
          seen[other] = visit;
          this.foreseeHit(disc, other, notesOverlaps);
        }
        if (!isFiled) grid.add(cell, disc);
      }
    }
  }

  private foreseeHit(disc: number, other: number, notesOverlaps: boolean): void {
    const { data } = this.discs;
    const { entry } = this.agenda;
    const now = this.clock[0];
    const at = disc * STRIDE;
    const there = other * STRIDE;
    const dvx = data[at + VX] - data[there + VX];
    const dvy = data[at + VY] - data[there + VY];
    const dx = data[at + X] + data[at + VX] * now - data[there + X] - data[there + VX] * now;
    const dy = data[at + Y] + data[at + VY] * now - data[there + Y] - data[there + VY] * now;
    const reach = data[at + RADIUS] + data[there + RADIUS];
    const clearance = dx * dx + dy * dy - reach * reach;
    if (clearance < -1e-6 && notesOverlaps) this.contacts.add(disc, other);
    const closing = -(dx * dvx + dy * dvy);
    if (clearance > 2 * closing && clearance > 0) return;
    const root = closing * closing - (dvx * dvx + dvy * dvy) * clearance;
    if (closing <= 1e-9 * reach || root < 0) return;
    entry[WHEN] = now + Math.max(0, clearance) / (closing + Math.sqrt(root));
    if (!(entry[WHEN] <= 1)) return;
    // A fixed disc goes second, as a wall does.
    if (data[at + INVERSE_MASS] > 0) this.note(disc, other);
    else if (data[there + INVERSE_MASS] > 0) this.note(other, disc);
  }

  private foreseeWalls(disc: number, walls: Walls, notesOverlaps: boolean): void {
    let first = NONE;
    this.outline(disc);
    walls.found[TIME] = 1;
    for (let index = walls.gather(this.grid.area) - 1; index >= 0; index--) {
      const wall = walls.nearby[index];
      if (notesOverlaps) this.contacts.add(disc, -1 - wall);
      if (walls.meets(this.discs.data, disc, wall, this.clock)) first = wall;
    }
    this.agenda.entry[WHEN] = walls.found[TIME];
    if (first !== NONE) this.note(disc, -1 - first);
  }

  private note(first: number, second: number): void {
    const { entry } = this.agenda;
    const { revisions } = this.discs;
    entry[FIRST] = first;
    entry[SECOND] = second;
    // Revisions only rise, so their sum tells whether either path has changed since.
    entry[REVISIONS] = revisions[first] + (second < 0 ? 0 : revisions[second]);
    this.agenda.push();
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
    const isCrushed = revisions[first] > MOST_HITS || revisions[second] > MOST_HITS;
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
    const { stalls, clock } = this;
    stalls[2 * disc + 1] = stalls[2 * disc] === clock[0] ? stalls[2 * disc + 1] + 1 : 1;
    stalls[2 * disc] = clock[0];
    if (this.stopsCrushed && stalls[2 * disc + 1] > WEDGED)
      this.discs.revisions[disc] += 2 * MOST_HITS;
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
    // A step's velocity is that of its middle. Reflecting the one at this moment keeps energy under gravity.
    const actual = closing - (laws.gravityX * nx + laws.gravityY * ny) * (now - 0.5);
    const change = restitution === 0 ? closing : Math.max(closing, (1 + restitution) * actual);
    const moves = ++revisions[disc] > 2 * MOST_HITS ? 0 : 1;
    data[at + VX] = moves * (data[at + VX] + change * nx);
    data[at + VY] = moves * (data[at + VY] + change * ny);
    if (restitution > 1) {
      const kept = Math.min(1, FASTEST_KICK / length(data[at + VX], data[at + VY]));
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
