import { clamp, distance, length, range, type Point } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { World } from '../../../physics/world';
import {
  groundAt,
  isRound,
  solidsOf,
  zonesOf,
  type BoxItem,
  type Layout,
  type Positions,
  type RoundItem,
  type Shot,
  type Turtle,
} from './layout';
import { Obstacles } from './obstacles';
import { TABLE, TURTLE_RADIUS } from './table';

/** Units a step. */
export const FULL_POWER = 13;
const FASTEST = 17;
const SLOWING = { felt: 0.05, sand: 0.42, ice: 0.006 };
const DRAG = 0.004;
const BUMPER_BOUNCE = 1.4;
/** Bumpers and ice could keep a shot going for ever, so after this many steps turtles tire. */
const TIRED_AFTER = 720;
/** Bumpers can outdo even that, so from one step to the other the top speed falls to nothing. */
const WINDING_DOWN = { from: 1020, to: 1190 };
/** How far a turtle is moved from a place that has no room for it. */
export const STEP_ASIDE = 8 * TURTLE_RADIUS;
const TAN_15 = 0.267_949_192_431_122_7;
const BUMPER_TAG = 1_000_000;

export type Happening = Point & { kind: 'sunk' | 'thorns'; turtle: number };

/** Turtles in motion. The real shot, the aim guide and the computer's search are all one of these. */
export class Simulation {
  readonly world = new World(TABLE);
  layout: Layout = [];
  /** Where each turtle was when it was last shot from, or where it sank. */
  turtles: Turtle[] = [];
  /** What the last step did besides hits. */
  happenings: Happening[] = [];
  penalties = 0;
  steps = 0;
  /** Scales the slowing. */
  grip = 1;
  /** With it, every wall follows the Classic rule, and draws its chance from here. */
  chance?: Random;
  private solids: BoxItem[] = [];
  private zones: BoxItem[] = [];
  private ponds: RoundItem[] = [];

  constructor() {
    this.world.stopsCrushed = true;
    this.world.redirect = (wall, centre, reflected, normal) =>
      this.redirect(wall, centre, reflected, normal);
  }

  load(layout: Layout, positions: Positions): this {
    const { world } = this;
    while (world.count > 0) world.remove(world.count - 1);
    this.useLayout(layout);
    for (const { kind, x, y, radius } of layout.filter(isRound)) {
      if (kind === 'bumper')
        world.add({ x, y, radius, mass: Infinity, bounce: BUMPER_BOUNCE, tag: BUMPER_TAG });
    }
    this.turtles = [];
    positions.forEach((turtle) => this.add(turtle));
    this.penalties = this.steps = 0;
    return this;
  }

  /** Becomes another's twin, which from here on does exactly what that one would. */
  copy(other: Simulation): this {
    this.useLayout(other.layout);
    this.world.load(other.world.save());
    const { penalties, steps, grip } = other;
    Object.assign(this, {
      penalties,
      steps,
      grip,
      turtles: [...other.turtles],
      chance: other.chance && Random.restored(other.chance.toJSON()),
    });
    return this;
  }

  add(turtle: Turtle): void {
    const tag = this.turtles.push(turtle) - 1;
    if (!turtle.sunk) this.world.add({ x: turtle.x, y: turtle.y, radius: TURTLE_RADIUS, tag });
  }

  /** A turtle's index in the world, or -1 once it is sunk. */
  discOf(turtle: number): number {
    for (let disc = 0; disc < this.world.count; disc++)
      if (this.world.tag(disc) === turtle) return disc;
    return -1;
  }

  turtleOf(disc: number): number | undefined {
    return this.world.tag(disc) === BUMPER_TAG ? undefined : this.world.tag(disc);
  }

  get positions(): Positions {
    const positions = [...this.turtles];
    for (let disc = 0; disc < this.world.count; disc++) {
      const turtle = this.turtleOf(disc);
      if (turtle !== undefined)
        positions[turtle] = {
          ...positions[turtle],
          x: this.world.centre(disc).x,
          y: this.world.centre(disc).y,
        };
    }
    return positions;
  }

  get isMoving(): boolean {
    for (let disc = 0; disc < this.world.count; disc++)
      if (this.world.vx(disc) !== 0 || this.world.vy(disc) !== 0) return true;
    return false;
  }

  /** Whether a turtle there would be off thorns, and clear of bumpers and of all turtles but `disc`. */
  hasRoomAt(at: Point, disc = -1): boolean {
    const { world } = this;
    const isInTheWay = (other: number) =>
      other !== disc &&
      !this.turtles.at(world.tag(other))?.sunk &&
      distance(world.centre(other), at) < world.radius(other) + TURTLE_RADIUS - 1e-6;
    return groundAt(this.zones, at) !== 'thorns' && !range(world.count).some(isInTheWay);
  }

  shoot({ turtle, vx, vy }: Shot): this {
    const disc = this.discOf(turtle);
    if (disc >= 0) this.world.setVelocity(disc, vx, vy);
    this.steps = 0;
    return this;
  }

  step(): void {
    const { world } = this;
    this.steps++;
    this.happenings.length = 0;
    // Last step's sunk turtles leave only now, so that its hits can still be looked up by disc.
    for (let disc = world.count - 1; disc >= 0; disc--)
      if (this.turtles.at(world.tag(disc))?.sunk) world.remove(disc);
    world.step();
    for (let disc = 0; disc < world.count; disc++)
      if (world.vx(disc) !== 0 || world.vy(disc) !== 0) this.feelGround(disc);
  }

  toRest(): this {
    while (this.isMoving) this.step();
    return this;
  }

  private useLayout(layout: Layout): void {
    if (layout === this.layout) return;
    this.layout = layout;
    this.solids = solidsOf(layout);
    this.zones = zonesOf(layout);
    this.ponds = layout.filter(isRound).filter(({ kind }) => kind === 'pond');
    this.world.setWalls(this.solids);
  }

  private feelGround(disc: number): void {
    const { world } = this;
    const centre = world.centre(disc);
    const turtle = world.tag(disc);
    const ground = groundAt(this.zones, centre);
    for (const pond of this.ponds) {
      if (distance(pond, centre) >= pond.radius) continue;
      this.happenings.push({ kind: 'sunk', turtle, x: pond.x, y: pond.y });
      this.turtles[turtle] = { ...this.turtles[turtle], x: centre.x, y: centre.y, sunk: true };
      return world.setVelocity(disc, 0, 0);
    }
    if (ground === 'thorns') {
      this.happenings.push({ kind: 'thorns', turtle, x: centre.x, y: centre.y });
      this.penalties++;
      const { x, y } = this.wayBack(disc, this.turtles[turtle]);
      return world.place(disc, x, y, 0, 0);
    }
    const speed = world.speed(disc);
    const slowing =
      ground === 'ice'
        ? SLOWING.ice
        : (ground === 'sand' ? SLOWING.sand : SLOWING.felt) + DRAG * speed;
    const tiredness = Math.max(0, this.steps * this.grip - TIRED_AFTER) / 500;
    const { from, to } = WINDING_DOWN;
    const fastest = FASTEST * clamp((to - this.steps) / (to - from), 0, 1);
    const kept = clamp(speed - this.grip * slowing - tiredness, 0, fastest) / speed;
    world.setVelocity(disc, world.vx(disc) * kept, world.vy(disc) * kept);
  }

  /** Another turtle may have rolled onto the place that this one is sent back to. */
  private wayBack(disc: number, place: Point): Point {
    if (this.hasRoomAt(place, disc)) return place;
    const suits = (at: Point) => this.hasRoomAt(at, disc);
    return new Obstacles(this.solids).freeNear(place, STEP_ASIDE, suits) ?? place;
  }

  /** Where the centre lies behind the wall, the turtle reflects as usual. */
  private redirect(
    wall: number,
    centre: Point,
    reflected: Point,
    normal: Point,
  ): Point | undefined {
    const isCentreWall = this.solids.at(wall)?.kind === 'centre';
    if (!isCentreWall && !this.chance) return undefined;
    // A turn of up to 30° from the tangent of its half, which needs no sine.
    const half = isCentreWall ? 0 : (this.chance?.between(-TAN_15, TAN_15) ?? 0);
    const [cos, sin] = [(1 - half * half) / (1 + half * half), (2 * half) / (1 + half * half)];
    const scale = -length(reflected.x, reflected.y) / length(centre.x, centre.y);
    const thrown = {
      x: scale * (centre.x * cos - centre.y * sin),
      y: scale * (centre.x * sin + centre.y * cos),
    };
    return thrown.x * normal.x + thrown.y * normal.y > 0 ? thrown : undefined;
  }
}
