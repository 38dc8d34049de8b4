import { length, mix, type Box, type Point } from '../core/geometry';
import { Contacts } from './contacts';
import {
  BOUNCE,
  Discs,
  INVERSE_MASS,
  RADIUS,
  restingSpeedOf,
  STRIDE,
  TAG,
  VX,
  VY,
  X,
  Y,
  type Laws,
} from './discs';
import { Grid } from './grid';
import type { Hits } from './hits';
import { Piles } from './piles';
import { newDiscBody, newEngine, refreshBodyList, STEP, stepEngine, type DiscBody } from './plugin';
import { RestDetector } from './rest';
import { SortedGrid } from './sorted-grid';
import { Sweep, type Redirect } from './sweep';
import { Walls, type Rectangle } from './walls';

export type { Hit, Hits } from './hits';
export { slanted, type Rectangle } from './walls';

export const STEPS_PER_SECOND = 60;

export interface Disc extends Point {
  radius: number;
  /** In units per step. */
  vx?: number;
  vy?: number;
  /** The default is the square of the radius. A disc of infinite mass is fixed. */
  mass?: number;
  /** A fixed disc's own restitution. */
  bounce?: number;
  /** Any number that the game wants to keep with it. */
  tag?: number;
}

/** Everything that a world needs to go on with exactly the same results. */
export interface Snapshot {
  bounds: Box;
  laws: Laws;
  rectangles: readonly Rectangle[];
  /** Eight numbers for each disc: x and y now, x and y a step ago, radius, mass, bounce and tag. */
  discs: Float64Array;
  impulses: Float64Array;
  /** For how many steps a pile has lain still. It is left out if that is 0. */
  calm?: number;
}

export const SNAPSHOT_FIELDS = 8;

const NO_IMPULSES = new Float64Array(0);

/** Discs and rectangles in a box. A disc is known by its index. When one is removed, the last disc takes its index. */
export class World {
  readonly laws: Laws = { gravityX: 0, gravityY: 0, restitution: 1 };
  private readonly engine = newEngine();
  private readonly bodies = this.engine.world.bodies as DiscBody[];
  private readonly spareBodies: DiscBody[] = [];
  private readonly discs = new Discs();
  private readonly grid = new Grid();
  private readonly contacts = new Contacts(this.discs);
  private readonly sortedGrid = new SortedGrid(this.discs);
  private readonly piles = new Piles(this.discs, this.sortedGrid, this.contacts, this.laws);
  private readonly sweep = new Sweep(
    this.discs,
    this.grid,
    this.sortedGrid,
    this.piles,
    this.contacts,
    this.laws,
  );
  private readonly rest = new RestDetector(this.discs, this.laws);
  private walls: Walls;
  /**
   * A gate switches back and forth between two sets of walls. Keeping the other set saves indexing thousands of walls
   * again.
   */
  private previousWalls?: Walls;
  private changed = true;

  constructor(bounds: Box, laws: Partial<Laws> = {}) {
    this.walls = new Walls(bounds, []);
    this.engine.gravity.scale = 1 / (STEP * STEP);
    Object.assign(this.laws, laws);
  }

  get count(): number {
    return this.bodies.length;
  }

  get bounds(): Box {
    return this.walls.bounds;
  }

  get rectangles(): readonly Rectangle[] {
    return this.walls.rectangles;
  }

  /** Whether everything lies still under gravity, and will until something is changed. */
  get isAtRest(): boolean {
    return this.rest.isReached;
  }

  /** The last step's hits. */
  get hits(): Hits {
    return this.sweep.hits;
  }

  set redirect(redirect: Redirect | undefined) {
    this.sweep.redirect = redirect;
  }

  /** Whether a crushed disc stops, along with the disc that it hits. Otherwise it keeps its energy and overlaps. */
  set stopsCrushed(stops: boolean) {
    this.sweep.stopsCrushed = stops;
  }

  /** How many hits in one step make a disc count as crushed. A higher limit is more exact, and slower. */
  set mostHits(hits: number) {
    this.sweep.mostHits = hits;
  }

  setWalls(rectangles: readonly Rectangle[], bounds = this.bounds): void {
    const isWanted = (walls?: Walls) => walls?.rectangles === rectangles && walls.bounds === bounds;
    const { walls, previousWalls } = this;
    if (!isWanted(walls)) {
      this.walls =
        previousWalls && isWanted(previousWalls) ? previousWalls : new Walls(bounds, rectangles);
      this.previousWalls = walls;
    }
    this.piles.load(NO_IMPULSES);
    this.markChanged();
  }

  add({
    x,
    y,
    radius,
    vx = 0,
    vy = 0,
    mass = radius * radius,
    bounce = -1,
    tag = 0,
  }: Disc): number {
    const disc = this.bodies.push(this.spareBodies.pop() ?? newDiscBody()) - 1;
    this.discs.resize(this.count);
    this.discs.data[disc * STRIDE + BOUNCE] = bounce;
    this.discs.data[disc * STRIDE + TAG] = tag;
    this.setSize(disc, radius, mass);
    this.place(disc, x, y, vx, vy);
    return disc;
  }

  remove(disc: number): void {
    const last = this.count - 1;
    this.spareBodies.push(this.bodies[disc]);
    this.bodies[disc] = this.bodies[last];
    this.bodies.pop();
    this.discs.data.copyWithin(disc * STRIDE, last * STRIDE, (last + 1) * STRIDE);
    this.discs.previous.copyWithin(2 * disc, 2 * last, 2 * last + 2);
    this.discs.resize(last);
    this.piles.load(NO_IMPULSES);
    this.markChanged();
  }

  /** Returns the body's own position, which the next step changes. Do not keep it or change it. */
  centre(disc: number): Readonly<Point> {
    return this.bodies[disc].position;
  }

  /** Where a disc is drawn, `fraction` of the way through the last step. */
  between(disc: number, fraction: number): Point {
    const { previous } = this.discs;
    const { x, y } = this.bodies[disc].position;
    return { x: mix(previous[2 * disc], x, fraction), y: mix(previous[2 * disc + 1], y, fraction) };
  }

  speed(disc: number): number {
    return length(this.vx(disc), this.vy(disc));
  }

  vx(disc: number): number {
    return this.bodies[disc].position.x - this.bodies[disc].positionPrev.x;
  }

  vy(disc: number): number {
    return this.bodies[disc].position.y - this.bodies[disc].positionPrev.y;
  }

  radius(disc: number): number {
    return this.discs.data[disc * STRIDE + RADIUS];
  }

  mass(disc: number): number {
    return this.bodies[disc].mass;
  }

  tag(disc: number): number {
    return this.discs.data[disc * STRIDE + TAG];
  }

  setSize(disc: number, radius: number, mass: number): void {
    const body = this.bodies[disc];
    this.discs.data[disc * STRIDE + RADIUS] = radius;
    this.discs.data[disc * STRIDE + INVERSE_MASS] = 1 / mass;
    body.mass = mass;
    body.isStatic = mass === Infinity;
    this.markChanged();
  }

  place(disc: number, x: number, y: number, vx: number, vy: number): void {
    const { position } = this.bodies[disc];
    position.x = this.discs.previous[2 * disc] = x;
    position.y = this.discs.previous[2 * disc + 1] = y;
    this.setVelocity(disc, vx, vy);
  }

  setVelocity(disc: number, vx: number, vy: number): void {
    const { position, positionPrev } = this.bodies[disc];
    positionPrev.x = position.x - vx;
    positionPrev.y = position.y - vy;
    this.rest.calm = 0;
  }

  step(): void {
    this.rest.wakeIfLawsChanged();
    if (this.rest.isReached) return;
    const { gravity } = this.engine;
    const { gravityX, gravityY } = this.laws;
    const renewsForces = this.changed || gravity.x !== gravityX || gravity.y !== gravityY;
    if (this.changed) this.prepare();
    gravity.x = gravityX;
    gravity.y = gravityY;
    stepEngine(this.engine, this.collide, renewsForces);
  }

  save(): Snapshot {
    this.rest.wakeIfLawsChanged();
    const discs = new Float64Array(this.count * SNAPSHOT_FIELDS);
    this.bodies.forEach(({ position, positionPrev, mass }, disc) => {
      const bounce = this.discs.data[disc * STRIDE + BOUNCE];
      discs.set(
        [
          position.x,
          position.y,
          positionPrev.x,
          positionPrev.y,
          this.radius(disc),
          mass,
          bounce,
          this.tag(disc),
        ],
        disc * SNAPSHOT_FIELDS,
      );
    });
    return {
      bounds: this.bounds,
      laws: { ...this.laws },
      rectangles: this.rectangles,
      discs,
      impulses: this.piles.save(),
      ...(this.rest.calm > 0 && { calm: this.rest.calm }),
    };
  }

  load({ bounds, laws, rectangles, discs, impulses, calm = 0 }: Snapshot): this {
    while (this.count > 0) this.remove(this.count - 1);
    for (let at = 0; at < discs.length; at += SNAPSHOT_FIELDS) {
      const [x, y, previousX, previousY, radius, mass, bounce, tag] = discs.subarray(
        at,
        at + SNAPSHOT_FIELDS,
      );
      Object.assign(this.bodies[this.add({ x, y, radius, mass, bounce, tag })].positionPrev, {
        x: previousX,
        y: previousY,
      });
    }
    Object.assign(this.laws, laws);
    this.setWalls(rectangles, bounds);
    this.piles.load(impulses);
    this.rest.wakeIfLawsChanged();
    this.rest.calm = calm;
    return this;
  }

  private markChanged(): void {
    this.changed = true;
    this.rest.calm = 0;
  }

  /** Sizes the grid so that a cell holds about one disc, and is never much narrower than a disc. */
  private prepare(): void {
    const { bounds, count } = this;
    let radii = 0;
    for (let disc = 0; disc < count; disc++) radii += this.radius(disc);
    this.grid.shape(
      bounds,
      Math.max(
        (4 * radii) / (count + 1),
        1.2 * Math.sqrt((bounds.width * bounds.height) / (count + 16)),
      ),
    );
    refreshBodyList(this.engine);
    this.changed = false;
  }

  /** Matter has just moved every body in a straight line. This corrects the paths of those that hit something. */
  private readonly collide = (): void => {
    const { walls, contacts } = this;
    this.readBodies();
    contacts.count = 0;
    this.piles.restingSpeed = this.sweep.restingSpeed = restingSpeedOf(this.laws);
    this.piles.run(walls);
    this.sweep.run(walls);
    contacts.separate(walls, this.piles.restingSpeed > 0);
    if (this.piles.restingSpeed > 0) this.rest.afterStep();
    this.writeBodies();
  };

  /**
   * A long loop gets a method of its own, here and in the other parts. V8 compiles such a loop while it runs, and may
   * then fall back to slow code in every step, at the first line after the loop that it had not yet seen run.
   */
  private readBodies(): void {
    const { bodies } = this;
    const { data, revisions, previous } = this.discs;
    for (let disc = 0, at = 0; disc < bodies.length; disc++, at += STRIDE) {
      const { position, positionPrev } = bodies[disc];
      data[at + VX] = position.x - (data[at + X] = previous[2 * disc] = positionPrev.x);
      data[at + VY] = position.y - (data[at + Y] = previous[2 * disc + 1] = positionPrev.y);
      revisions[disc] = 0;
    }
  }

  private writeBodies(): void {
    const { bodies } = this;
    const { data, revisions } = this.discs;
    for (let disc = 0, at = 0; disc < bodies.length; disc++, at += STRIDE) {
      if (revisions[disc] === 0) continue;
      const { position, positionPrev } = bodies[disc];
      position.x = (positionPrev.x = data[at + X]) + data[at + VX];
      position.y = (positionPrev.y = data[at + Y]) + data[at + VY];
    }
  }
}
