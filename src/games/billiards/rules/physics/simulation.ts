import { distance, type Point } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { World } from '../../../../physics/world';
import {
  flowOf,
  type BoxItem,
  type CircleItem,
  type Layout,
  type Positions,
  type Turtle,
} from '../table/layout';
import { TABLE, TURTLE_RADIUS } from '../table/table';
import { terrainOf } from '../table/terrain';
import { carried, speedKept, TAN_15, thrownToCentre, type Ground } from './rolling';
import type { Shot } from './shot';

const BUMPER_BOUNCE = 1.4;
/** A current releases a turtle this far before an obstacle. Otherwise it would bounce the turtle there for ever. */
const CURRENT_CLEARANCE = 20;
/** The furthest that a turtle is moved from a place that has no room for it. */
export const LONGEST_SHIFT = 8 * TURTLE_RADIUS;
const BUMPER_TAG = 1_000_000;

/** Its point is the centre of the pond or the shell, the gate, or where the turtle met thorns or entered a burrow. */
export type TableEvent = Point & {
  kind: 'sunk' | 'thorns' | 'burrow' | 'shell' | 'gates';
  turtle: number;
};

/** A table with turtles in motion. Real shots, the aim guide and the computer's search all use this same class. */
export class Simulation {
  readonly world = new World(TABLE);
  layout: Layout = [];
  /** Where each turtle lay before the shot, or where it sank. `positions` tells where they are now. */
  turtles: Turtle[] = [];
  /** What happened in the last step. Hits are listed separately, in `world.hits`. */
  events: TableEvent[] = [];
  penalties = 0;
  steps = 0;
  /** A factor on all friction. */
  grip = 1;
  /** If this is set, every wall follows the school exercise's rule, and takes its random angle from here. */
  chance?: Random;
  /** This follows from where the turtles are, so it is never stored. */
  areGatesOpen = false;
  terrain = terrainOf(this.layout);

  constructor() {
    this.world.stopsCrushed = true;
    this.world.redirect = (wall, centre, reflected, normal) =>
      this.redirect(wall, centre, reflected, normal);
  }

  load(layout: Layout, positions: Positions): this {
    const { world } = this;
    while (world.count > 0) world.remove(world.count - 1);
    this.useLayout(layout);
    for (const { x, y, radius } of this.terrain.bumpers)
      world.add({ x, y, radius, mass: Infinity, bounce: BUMPER_BOUNCE, tag: BUMPER_TAG });
    this.turtles = [];
    positions.forEach((turtle) => this.add(turtle));
    this.penalties = this.steps = 0;
    this.updateGates();
    return this;
  }

  /** Copies another simulation. From then on, both do exactly the same. */
  copy(other: Simulation): this {
    this.useLayout(other.layout);
    this.world.load(other.world.save());
    const { penalties, steps, grip, areGatesOpen } = other;
    Object.assign(this, {
      areGatesOpen,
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

  /** Returns the index of a turtle's disc in the world, or -1 once the turtle is sunk. */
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

  /** Whether a turtle at this point would be off thorns, and clear of bumpers and of every turtle except `disc`. */
  hasRoomAt(at: Point, disc = -1): boolean {
    const { world } = this;
    for (let other = 0; other < world.count; other++) {
      const isNear = distance(world.centre(other), at) < world.radius(other) + TURTLE_RADIUS - 1e-6;
      if (isNear && other !== disc && !this.turtles.at(world.tag(other))?.sunk) return false;
    }
    return this.terrain.zoneAt(at)?.kind !== 'thorns';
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
    this.events.length = 0;
    // Turtles that sank in the last step are removed only now, so that callers could still look up that step's hits by
    // disc.
    for (let disc = world.count - 1; disc >= 0; disc--)
      if (this.turtles.at(world.tag(disc))?.sunk) world.remove(disc);
    world.step();
    for (let disc = 0; disc < world.count; disc++)
      if (world.vx(disc) !== 0 || world.vy(disc) !== 0) this.applyGround(disc);
    this.updateGates();
  }

  /** Opens or shuts the gates. Call this after placing a turtle. */
  updateGates(): void {
    const { terrain, world } = this;
    if (terrain.gates.length === 0) return;
    let holder = world.count - 1;
    const isOnTable = (disc: number) => this.turtles.at(world.tag(disc))?.sunk === false;
    while (holder >= 0 && !(isOnTable(holder) && terrain.holdsGatesOpen(world.centre(holder))))
      holder--;
    if (holder >= 0 === this.areGatesOpen) return;
    this.areGatesOpen = holder >= 0;
    world.setWalls(this.areGatesOpen ? terrain.barriers : terrain.shutBarriers);
    this.events.push({
      kind: 'gates',
      turtle: -1,
      x: terrain.gates[0].x,
      y: terrain.gates[0].y,
    });
  }

  toRest(): this {
    while (this.isMoving) this.step();
    return this;
  }

  private useLayout(layout: Layout): void {
    if (layout === this.layout) return;
    this.layout = layout;
    this.terrain = terrainOf(layout);
    this.areGatesOpen = false;
    this.world.setWalls(this.terrain.shutBarriers);
  }

  private applyGround(disc: number): void {
    const { world, terrain } = this;
    const centre = world.centre(disc);
    const turtle = world.tag(disc);
    let isOnSwitch = false;
    for (const spot of terrain.spotsNear(centre)) {
      const beyond = distance(spot, centre) - spot.radius;
      if (spot.kind === 'shell' && beyond < TURTLE_RADIUS) this.pickUp(turtle, spot);
      if (beyond >= 0) continue;
      if (spot.kind === 'pond') return this.sink(disc, spot);
      if (spot.kind === 'burrow' && this.entersBurrow(disc, spot)) return;
      isOnSwitch ||= spot.kind === 'switch';
    }
    const zone = terrain.zoneAt(centre);
    if (zone?.kind === 'thorns') {
      this.events.push({ kind: 'thorns', turtle, x: centre.x, y: centre.y });
      this.penalties++;
      const { x, y } = this.returnPlace(disc, this.turtles[turtle]);
      return world.place(disc, x, y, 0, 0);
    }
    // A switch slows a turtle as sand does, so that a player can stop a turtle on it.
    if (isOnSwitch || zone?.kind === 'sand') this.slow(disc, 'sand');
    else if (zone?.kind === 'ice') this.slow(disc, 'ice');
    else this.slow(disc, zone && this.carries(disc, zone) ? 'water' : 'felt');
  }

  private sink(disc: number, pond: CircleItem): void {
    const turtle = this.world.tag(disc);
    const { x, y } = this.world.centre(disc);
    this.events.push({ kind: 'sunk', turtle, x: pond.x, y: pond.y });
    this.turtles[turtle] = { ...this.turtles[turtle], x, y, sunk: true };
    this.world.setVelocity(disc, 0, 0);
  }

  private pickUp(turtle: number, shell: CircleItem): void {
    const number = this.terrain.shells.indexOf(shell);
    if (this.turtles.some(({ shells }) => shells?.includes(number))) return;
    const { shells = [] } = this.turtles[turtle];
    this.turtles[turtle] = { ...this.turtles[turtle], shells: [...shells, number] };
    this.events.push({ kind: 'shell', turtle, x: shell.x, y: shell.y });
  }

  /** Returns whether the turtle went through. It does so only if it comes from outside and the other end is clear. */
  private entersBurrow(disc: number, burrow: CircleItem): boolean {
    const { world, terrain } = this;
    const exit = terrain.exitOf(burrow);
    if (!exit || distance(world.between(disc, 0), burrow) < burrow.radius) return false;
    if (!this.isClearAt(exit, disc)) return false;
    const { x, y } = world.centre(disc);
    this.events.push({ kind: 'burrow', turtle: world.tag(disc), x, y });
    world.place(disc, exit.x, exit.y, world.vx(disc), world.vy(disc));
    this.slow(disc, 'felt');
    return true;
  }

  private carries(disc: number, current: BoxItem): boolean {
    const { world } = this;
    const flow = flowOf(current);
    const { x, y } = world.centre(disc);
    const ahead = { x: x + CURRENT_CLEARANCE * flow.x, y: y + CURRENT_CLEARANCE * flow.y };
    // Thorns do not count as an obstacle here: a current carries a turtle into them.
    const leadsToThorns = this.terrain.zoneAt(ahead)?.kind === 'thorns';
    if (!leadsToThorns && !this.isClearAt(ahead, disc)) return false;
    world.setVelocity(disc, carried(world.vx(disc), flow.x), carried(world.vy(disc), flow.y));
    return true;
  }

  private isClearAt(at: Point, disc: number): boolean {
    const room = this.areGatesOpen ? this.terrain.spaceWithGatesOpen : this.terrain.space;
    return room.isFree(at.x, at.y) && this.hasRoomAt(at, disc);
  }

  private slow(disc: number, ground: Ground): void {
    const { world } = this;
    const speed = world.speed(disc);
    if (speed === 0) return;
    const kept = speedKept(speed, ground, this.steps, this.grip);
    world.setVelocity(disc, world.vx(disc) * kept, world.vy(disc) * kept);
  }

  /** Where thorns send a turtle back to. Another turtle may have rolled on to its old place. */
  private returnPlace(disc: number, place: Point): Point {
    if (this.hasRoomAt(place, disc)) return place;
    const suits = (at: Point) => this.hasRoomAt(at, disc);
    return this.terrain.space.freeNear(place, LONGEST_SHIFT, suits) ?? place;
  }

  /** Returns the velocity after a wall that throws towards the centre, or undefined for an ordinary bounce. */
  private redirect(
    wall: number,
    centre: Point,
    reflected: Point,
    normal: Point,
  ): Point | undefined {
    const isCentreWall = this.terrain.solids.at(wall)?.kind === 'centre';
    if (!isCentreWall && !this.chance) return undefined;
    const half = isCentreWall ? 0 : (this.chance?.between(-TAN_15, TAN_15) ?? 0);
    return thrownToCentre(centre, reflected, normal, half);
  }
}
