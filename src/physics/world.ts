import { length, mix, type Box, type Point } from '../core/geometry';
import { Contacts } from './contacts';
import { Crowd } from './crowd';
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
import { newDiscBody, newEngine, noteNewBodies, STEP, stepEngine, type DiscBody } from './plugin';
import { Rest } from './rest';
import { Sweep, type Redirect } from './sweep';
import { Walls, type Rectangle } from './walls';

export type { Hit, Hits } from './hits';
export { slanted, type Rectangle } from './walls';

export const STEPS_PER_SECOND = 60;

export interface Disc extends Point {
  radius: number;
  /** Units a step. */
  vx?: number;
  vy?: number;
  /** Its area unless given. A disc of infinite mass is fixed. */
  mass?: number;
  /** A fixed disc's own restitution. */
  bounce?: number;
  /** Any number that the game wants to keep with it. */
  tag?: number;
}

/** All that a world needs to go on bit for bit. */
export interface Snapshot {
  bounds: Box;
  laws: Laws;
  rectangles: readonly Rectangle[];
  /** For each disc: x and y now and a step ago, radius, mass, bounce and tag. */
  discs: Float64Array;
  impulses: Float64Array;
  /** For how many steps a pile has lain still, if it has. */
  calm?: number;
}

export const SNAPSHOT_FIELDS = 8;

const NO_IMPULSES = new Float64Array(0);

/** Discs and rectangles in a box. Discs go by index; removing one gives its index to the last. */
export class World {
  readonly laws: Laws = { gravityX: 0, gravityY: 0, restitution: 1 };
  private readonly engine = newEngine();
  private readonly bodies = this.engine.world.bodies as DiscBody[];
  private readonly spareBodies: DiscBody[] = [];
  private readonly discs = new Discs();
  private readonly grid = new Grid();
  private readonly contacts = new Contacts(this.discs);
  private readonly crowd = new Crowd(this.discs);
  private readonly piles = new Piles(this.discs, this.crowd, this.contacts, this.laws);
  private readonly sweep = new Sweep(this.discs, this.grid, this.crowd, this.contacts, this.laws);
  private readonly rest = new Rest(this.discs, this.laws);
  private walls: Walls;
  /** A gate goes to and fro between two sets, and thousands of walls take long to file. */
  private formerWalls?: Walls;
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

  /** Whether a crushed disc stops dead and stops what it meets, where it would else keep its energy and overlap. */
  set stopsCrushed(stops: boolean) {
    this.sweep.stopsCrushed = stops;
  }

  setWalls(rectangles: readonly Rectangle[], bounds = this.bounds): void {
    const fits = (walls?: Walls) => walls?.rectangles === rectangles && walls.bounds === bounds;
    const { walls, formerWalls } = this;
    if (!fits(walls)) {
      this.walls = formerWalls && fits(formerWalls) ? formerWalls : new Walls(bounds, rectangles);
      this.formerWalls = walls;
    }
    this.piles.load(NO_IMPULSES);
    this.noteChange();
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
    this.discs.earlier.copyWithin(2 * disc, 2 * last, 2 * last + 2);
    this.discs.resize(last);
    this.piles.load(NO_IMPULSES);
    this.noteChange();
  }

  /** The live centre: read it, but do not keep or change it. */
  centre(disc: number): Readonly<Point> {
    return this.bodies[disc].position;
  }

  /** Where a disc is drawn, `fraction` of the way through the last step. */
  between(disc: number, fraction: number): Point {
    const { earlier } = this.discs;
    const { x, y } = this.bodies[disc].position;
    return { x: mix(earlier[2 * disc], x, fraction), y: mix(earlier[2 * disc + 1], y, fraction) };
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
    this.noteChange();
  }

  place(disc: number, x: number, y: number, vx: number, vy: number): void {
    const { position } = this.bodies[disc];
    position.x = this.discs.earlier[2 * disc] = x;
    position.y = this.discs.earlier[2 * disc + 1] = y;
    this.setVelocity(disc, vx, vy);
  }

  setVelocity(disc: number, vx: number, vy: number): void {
    const { position, positionPrev } = this.bodies[disc];
    positionPrev.x = position.x - vx;
    positionPrev.y = position.y - vy;
    this.rest.calm = 0;
  }

  step(): void {
    this.rest.followLaws();
    if (this.rest.isReached) return;
    if (this.changed) this.prepare();
    this.engine.gravity.x = this.laws.gravityX;
    this.engine.gravity.y = this.laws.gravityY;
    stepEngine(this.engine, this.collide);
  }

  save(): Snapshot {
    this.rest.followLaws();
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
      const [x, y, earlierX, earlierY, radius, mass, bounce, tag] = discs.subarray(
        at,
        at + SNAPSHOT_FIELDS,
      );
      Object.assign(this.bodies[this.add({ x, y, radius, mass, bounce, tag })].positionPrev, {
        x: earlierX,
        y: earlierY,
      });
    }
    Object.assign(this.laws, laws);
    this.setWalls(rectangles, bounds);
    this.piles.load(impulses);
    this.rest.followLaws();
    this.rest.calm = calm;
    return this;
  }

  private noteChange(): void {
    this.changed = true;
    this.rest.calm = 0;
  }

  /** A cell holds about one disc, and is never much narrower than one. */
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
    noteNewBodies(this.engine);
    this.changed = false;
  }

  /** Matter has just moved every body in a straight line. This bends the paths that meet something. */
  private readonly collide = (): void => {
    const { bodies, walls, contacts } = this;
    const { data, revisions, earlier } = this.discs;
    for (let disc = 0, at = 0; disc < bodies.length; disc++, at += STRIDE) {
      const { position, positionPrev } = bodies[disc];
      data[at + VX] = position.x - (data[at + X] = earlier[2 * disc] = positionPrev.x);
      data[at + VY] = position.y - (data[at + Y] = earlier[2 * disc + 1] = positionPrev.y);
      revisions[disc] = 0;
    }
    contacts.count = 0;
    this.piles.restingSpeed = this.sweep.restingSpeed = restingSpeedOf(this.laws);
    this.piles.run(walls);
    this.sweep.run(walls);
    contacts.part(walls, this.piles.restingSpeed > 0);
    if (this.piles.restingSpeed > 0) this.rest.watch();
    for (let disc = 0, at = 0; disc < bodies.length; disc++, at += STRIDE) {
      if (revisions[disc] === 0) continue;
      const { position, positionPrev } = bodies[disc];
      position.x = (positionPrev.x = data[at + X]) + data[at + VX];
      position.y = (positionPrev.y = data[at + Y]) + data[at + VY];
    }
  };
}
