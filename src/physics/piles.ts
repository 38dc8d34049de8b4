import { newColumn, reserveRows } from './columns';
import { SLOP, type Contacts } from './contacts';
import {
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
import { NONE } from './grid';
import type { SortedGrid } from './sorted-grid';
import { GAP, NORMAL_X, NORMAL_Y, type Walls } from './walls';

const ROUNDS = 3;
/** Resting discs have a little friction between them, or a pile would creep for ever. Walls and pegs have none. */
const FRICTION = 0.25;
/** A slow disc with two or more supports loses this fraction of its speed in each step, so that a pile stops rocking. */
const DAMPING = 0.06;
/** Such a disc is stopped once it is slower than this fraction of the resting speed. */
const STICKING = 0.02;
/** A disc with at least this many close neighbours counts as packed. */
const PACKED_NEIGHBOURS = 3;
/**
 * Of two packed discs, the lower one yields less by this fraction. That spreads weight through a deep pile in a few
 * rounds.
 */
const FIRMNESS = 0.8;

/** Four numbers of a support carry over to the next step: both ends, the impulse and the friction impulse. */
const SAVED_FIELDS = 4;

/**
 * What carries over from one step's supports, which are the contacts that bear weight. Each has two `ends`: a disc, and then a disc with a lower index or
 * -1 minus the index of a wall. It also has two `impulses`: along the normal, and of friction.
 */
class Supports {
  count = 0;
  ends = new Int32Array(32);
  impulses = new Float64Array(32);

  reserve(count: number): void {
    this.ends = withCapacity(this.ends, 2 * count);
    this.impulses = withCapacity(this.impulses, 2 * count);
  }
}

/** Holds up resting discs with a sequential impulse solver. Each step starts from the impulses of the step before. */
export class Piles {
  restingSpeed = 0;
  /** The discs whose velocity has changed by more than the margin of the sorted grid's pairs. */
  swerved = new Int32Array(16);
  swerveCount = 0;
  private supports = new Supports();
  private previous = new Supports();
  /** Each disc's supports in the previous step, as a linked list. */
  private heads = new Int32Array(16);
  private links = new Int32Array(16);
  /** A share is how much a unit of impulse changes a disc's velocity. */
  private readonly fields = {
    normalX: newColumn(),
    normalY: newColumn(),
    allowedClosing: newColumn(),
    mass: newColumn(),
    firstShare: newColumn(),
    secondShare: newColumn(),
  };
  /** Where the velocities of each support's two ends are. */
  private slots = new Int32Array(32);
  /**
   * These are by place in the sorted grid, so that the solver walks through memory in order. One more velocity at the
   * end stands for every wall, and stays 0.
   */
  private velocities = new Float64Array(32);
  private neighbourCounts = new Int32Array(16);
  private supportCounts = new Int32Array(16);
  private readonly startOfStep = new Float64Array(1);
  private readonly area = new Float64Array(4);
  private readonly down = this.contacts.down;

  constructor(
    private readonly discs: Discs,
    private readonly sortedGrid: SortedGrid,
    private readonly contacts: Contacts,
    private readonly laws: Laws,
  ) {}

  /** Returns the impulses that carry over to the next step. They are part of a world's state. */
  save(): Float64Array {
    const { count, ends, impulses } = this.supports;
    const kept = new Float64Array(SAVED_FIELDS * count);
    for (let index = 0; index < count; index++)
      for (let field = 0; field < 2; field++) {
        kept[SAVED_FIELDS * index + field] = ends[2 * index + field];
        kept[SAVED_FIELDS * index + 2 + field] = impulses[2 * index + field];
      }
    return kept;
  }

  load(kept: Float64Array): void {
    const { supports } = this;
    supports.reserve((supports.count = Math.floor(kept.length / SAVED_FIELDS)));
    for (let index = 0; index < supports.count; index++)
      for (let field = 0; field < 2; field++) {
        supports.ends[2 * index + field] = kept[SAVED_FIELDS * index + field];
        supports.impulses[2 * index + field] = kept[SAVED_FIELDS * index + 2 + field];
      }
  }

  run(walls: Walls): void {
    const { supports, discs, laws } = this;
    this.supports = this.previous;
    this.previous = supports;
    this.supports.count = this.swerveCount = 0;
    discs.packed.fill(0, 0, discs.count);
    if (this.restingSpeed === 0) return;
    const gravity = Math.sqrt(laws.gravityX * laws.gravityX + laws.gravityY * laws.gravityY);
    this.down[0] = laws.gravityX / gravity;
    this.down[1] = laws.gravityY / gravity;
    this.linkPrevious();
    this.sortedGrid.findPairs(walls.bounds, this.restingSpeed / 2);
    this.countNeighbours();
    this.findPacked();
    this.findDiscSupports();
    this.findAllWallSupports(walls);
    this.readVelocities();
    this.warmStart();
    for (let round = 0; round < ROUNDS; round++) this.solve();
    this.damp();
  }

  private reserve(count: number): void {
    this.supports.reserve(count);
    if (this.fields.mass.length < count) reserveRows(this.fields, count);
    this.slots = withCapacity(this.slots, 2 * count);
  }

  private linkPrevious(): void {
    const { count, ends } = this.previous;
    const heads = (this.heads = withCapacity(this.heads, this.discs.count).fill(NONE));
    const links = (this.links = withCapacity(this.links, count));
    for (let index = 0; index < count; index++) {
      const disc = ends[2 * index];
      if (disc < 0 || disc >= this.discs.count) continue;
      links[index] = heads[disc];
      heads[disc] = index;
    }
  }

  private countNeighbours(): void {
    const { count } = this.discs;
    const { pairs, pairCount } = this.sortedGrid;
    const { startX, startY, radius } = this.sortedGrid.entries;
    const { restingSpeed } = this;
    const neighbours = (this.neighbourCounts = withCapacity(this.neighbourCounts, count).fill(0));
    for (let at = 0; at < 2 * pairCount; at += 2) {
      const a = pairs[at];
      const b = pairs[at + 1];
      const dx = startX[a] - startX[b];
      const dy = startY[a] - startY[b];
      const reach = radius[a] + radius[b] + restingSpeed;
      const isClose = +(dx * dx + dy * dy <= reach * reach);
      neighbours[a] += isClose;
      neighbours[b] += isClose;
    }
  }

  private findPacked(): void {
    const { packed, count } = this.discs;
    const {
      sorted,
      entries: { inverseMass },
    } = this.sortedGrid;
    const neighbours = this.neighbourCounts;
    for (let place = 0; place < count; place++)
      packed[sorted[place]] = +(neighbours[place] >= PACKED_NEIGHBOURS) & +(inverseMass[place] > 0);
  }

  /**
   * A pair that approaches fast is left to the sweep, which makes it bounce. Packed discs have no room to bounce, so
   * their pairs are taken out of the sorted grid's list.
   */
  private findDiscSupports(): void {
    const { packed } = this.discs;
    const { pairs, pairCount, sorted } = this.sortedGrid;
    const { startX, startY, halfX, halfY, radius, inverseMass } = this.sortedGrid.entries;
    this.reserve(pairCount);
    this.contacts.reserve(pairCount);
    const { restingSpeed, supports, slots, contacts, sortedGrid } = this;
    const { normalX, normalY, allowedClosing, mass, firstShare, secondShare } = this.fields;
    const { ends } = supports;
    const firmX = (FIRMNESS / 2) * this.down[0];
    const firmY = (FIRMNESS / 2) * this.down[1];
    const overlapping = contacts.pairs;
    sortedGrid.pairCount = 0;
    for (let pair = 0; pair < 2 * pairCount; pair += 2) {
      const swap = +(sorted[pairs[pair]] < sorted[pairs[pair + 1]]);
      const a = pairs[pair + swap];
      const b = pairs[pair + 1 - swap];
      const first = sorted[a];
      const second = sorted[b];
      const dx = startX[a] - startX[b];
      const dy = startY[a] - startY[b];
      const distance = Math.sqrt(dx * dx + dy * dy);
      const radii = radius[a] + radius[b];
      const gap = distance - radii;
      const perUnit = 1 / (distance || 1);
      const nx = dx * perUnit;
      const ny = dy * perUnit;
      const closing = 2 * ((halfX[b] - halfX[a]) * nx + (halfY[b] - halfY[a]) * ny);
      // Whether discs overlap is hard to predict, so the pair is always written, and kept only if it counts.
      overlapping[2 * contacts.count] = first;
      overlapping[2 * contacts.count + 1] = second;
      contacts.count += +(gap < -SLOP * (radii - Math.abs(radius[a] - radius[b])));
      const isPacked = packed[first] & packed[second];
      if (!isPacked) {
        pairs[2 * sortedGrid.pairCount] = a;
        pairs[2 * sortedGrid.pairCount++ + 1] = b;
        if (gap > restingSpeed || closing > restingSpeed) continue;
      } else if (gap > restingSpeed + Math.abs(closing)) continue;
      const lower = isPacked * (nx * firmX + ny * firmY);
      const { count } = supports;
      const shares =
        (firstShare[count] = inverseMass[a] * (1 - Math.abs(lower) - lower)) +
        (secondShare[count] = inverseMass[b] * (1 - Math.abs(lower) + lower));
      if (shares === 0) continue;
      normalX[count] = nx;
      normalY[count] = ny;
      allowedClosing[count] = (gap + Math.abs(gap)) / 2;
      mass[count] = 1 / shares;
      ends[2 * count] = first;
      ends[2 * count + 1] = second;
      slots[2 * count] = 2 * a;
      slots[2 * count + 1] = 2 * b;
      supports.count++;
    }
  }

  private findAllWallSupports(walls: Walls): void {
    const { data, count } = this.discs;
    for (let disc = 0; disc < count; disc++)
      if (!walls.isClearOf(data, disc)) this.findWallSupports(disc, walls);
  }

  private findWallSupports(disc: number, walls: Walls): void {
    const { data, packed } = this.discs;
    const { area, restingSpeed } = this;
    const { found } = walls;
    const at = disc * STRIDE;
    if (data[at + INVERSE_MASS] === 0) return;
    const reach = data[at + RADIUS] + restingSpeed;
    area[0] = data[at + X] - reach;
    area[1] = data[at + Y] - reach;
    area[2] = data[at + X] + reach;
    area[3] = data[at + Y] + reach;
    for (let index = walls.findNear(area) - 1; index >= 0; index--) {
      const wall = walls.nearby[index];
      if (!walls.measure(data, disc, wall, this.startOfStep) || found[GAP] >= restingSpeed)
        continue;
      this.contacts.add(disc, -1 - wall);
      const closing = -(data[at + VX] * found[NORMAL_X] + data[at + VY] * found[NORMAL_Y]);
      if (closing <= restingSpeed || packed[disc]) this.addWallSupport(disc, wall, found);
    }
  }

  private addWallSupport(disc: number, wall: number, found: Float64Array): void {
    const index = this.supports.count++;
    this.reserve(index + 1);
    const { fields, slots, discs } = this;
    fields.normalX[index] = found[NORMAL_X];
    fields.normalY[index] = found[NORMAL_Y];
    fields.allowedClosing[index] = Math.max(0, found[GAP]);
    fields.firstShare[index] = discs.data[disc * STRIDE + INVERSE_MASS];
    fields.secondShare[index] = 0;
    fields.mass[index] = 1 / fields.firstShare[index];
    this.supports.ends[2 * index] = disc;
    this.supports.ends[2 * index + 1] = -1 - wall;
    slots[2 * index] = 2 * this.sortedGrid.places[disc];
    slots[2 * index + 1] = 2 * discs.count;
  }

  private readVelocities(): void {
    const { halfX, halfY } = this.sortedGrid.entries;
    const { count } = this.discs;
    this.supportCounts = withCapacity(this.supportCounts, count + 1).fill(0);
    const velocities = (this.velocities = withCapacity(this.velocities, 2 * count + 2));
    velocities[2 * count] = velocities[2 * count + 1] = 0;
    for (let place = 0; place < count; place++) {
      velocities[2 * place] = 2 * halfX[place];
      velocities[2 * place + 1] = 2 * halfY[place];
    }
  }

  /** Gives each support the impulses that it had in the previous step. */
  private warmStart(): void {
    const { count, ends, impulses } = this.supports;
    const { normalX, normalY, firstShare, secondShare } = this.fields;
    const { slots, heads, links, velocities, supportCounts } = this;
    const { ends: oldEnds, impulses: oldImpulses } = this.previous;
    for (let index = 0; index < count; index++) {
      const second = ends[2 * index + 1];
      let old = heads[ends[2 * index]];
      while (old !== NONE && oldEnds[2 * old + 1] !== second) old = links[old];
      const push = (impulses[2 * index] = old === NONE ? 0 : oldImpulses[2 * old]);
      const friction = (impulses[2 * index + 1] = old === NONE ? 0 : oldImpulses[2 * old + 1]);
      const a = slots[2 * index];
      const b = slots[2 * index + 1];
      const x = push * normalX[index] - friction * normalY[index];
      const y = push * normalY[index] + friction * normalX[index];
      velocities[a] += x * firstShare[index];
      velocities[a + 1] += y * firstShare[index];
      velocities[b] -= x * secondShare[index];
      velocities[b + 1] -= y * secondShare[index];
      supportCounts[a >> 1] += +(push > 0);
      supportCounts[b >> 1] += +(push > 0);
    }
  }

  /** This is the busiest loop in a pile, so it clamps with `abs`: `min` and `max` would add branches. */
  private solve(): void {
    const { count, impulses } = this.supports;
    const {
      normalX,
      normalY,
      allowedClosing,
      mass: masses,
      firstShare: firstShares,
      secondShare: secondShares,
    } = this.fields;
    const { slots, velocities } = this;
    for (let index = count - 1; index >= 0; index--) {
      const a = slots[2 * index];
      const b = slots[2 * index + 1];
      const nx = normalX[index];
      const ny = normalY[index];
      const mass = masses[index];
      const firstShare = firstShares[index];
      const secondShare = secondShares[index];
      const oldImpulse = impulses[2 * index];
      const oldFriction = impulses[2 * index + 1];
      const firstX = velocities[a];
      const firstY = velocities[a + 1];
      const secondX = velocities[b];
      const secondY = velocities[b + 1];
      const vx = secondX - firstX;
      const vy = secondY - firstY;
      const wanted = oldImpulse + (vx * nx + vy * ny - allowedClosing[index]) * mass;
      const impulse = (wanted + Math.abs(wanted)) / 2;
      const most = firstShare * secondShare > 0 ? FRICTION * impulse : 0;
      const sliding = oldFriction + (vy * nx - vx * ny) * mass;
      const friction = (Math.abs(sliding + most) - Math.abs(sliding - most)) / 2;
      const x = (impulse - oldImpulse) * nx - (friction - oldFriction) * ny;
      const y = (impulse - oldImpulse) * ny + (friction - oldFriction) * nx;
      impulses[2 * index] = impulse;
      impulses[2 * index + 1] = friction;
      velocities[a] = firstX + x * firstShare;
      velocities[a + 1] = firstY + y * firstShare;
      velocities[b] = secondX - x * secondShare;
      velocities[b + 1] = secondY - y * secondShare;
    }
  }

  /** Hands the solved velocities back to the discs, and slows those that lie on others. */
  private damp(): void {
    const { data, revisions, count } = this.discs;
    const { velocities, supportCounts, restingSpeed } = this;
    const { places } = this.sortedGrid;
    const swerved = (this.swerved = withCapacity(this.swerved, count));
    const margin = restingSpeed / 2;
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      const place = places[disc];
      const vx = velocities[2 * place];
      const vy = velocities[2 * place + 1];
      const speed = Math.abs(vx) + Math.abs(vy);
      const isLying = +(supportCounts[place] >= 2) & +(speed <= restingSpeed);
      const kept = (1 - DAMPING * isLying) * (1 - (isLying & +(speed < STICKING * restingSpeed)));
      const dx = vx * kept - data[at + VX];
      const dy = vy * kept - data[at + VY];
      swerved[this.swerveCount] = disc;
      this.swerveCount += +(dx * dx + dy * dy > margin * margin);
      data[at + VX] = vx * kept;
      data[at + VY] = vy * kept;
      revisions[disc]++;
    }
  }
}
