import type { Contacts } from './contacts';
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

const ROUNDS = 5;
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
const FIRMNESS = 0.6;

/**
 * The fields of a support, which is a contact that bears weight. A share is how much a unit of impulse changes a
 * disc's velocity.
 */
const IMPULSE = 0;
const FRICTION_IMPULSE = 1;
const NX = 2;
const NY = 3;
const ALLOWED_CLOSING = 4;
const MASS = 5;
const FIRST_SHARE = 6;
const SECOND_SHARE = 7;
const FIELDS = 8;
/** Four numbers of a support carry over to the next step: both ends, the impulse and the friction impulse. */
const SAVED_FIELDS = 4;

/**
 * The supports of one step. `ends` has two numbers for each: a disc, and then a disc with a lower index or -1 minus
 * the index of a wall.
 */
class Supports {
  count = 0;
  ends = new Int32Array(32);
  data = new Float64Array(16 * FIELDS);

  reserve(count: number): void {
    this.ends = withCapacity(this.ends, 2 * count);
    this.data = withCapacity(this.data, count * FIELDS);
  }
}

/** Holds up resting discs with a sequential impulse solver. Each step starts from the impulses of the step before. */
export class Piles {
  restingSpeed = 0;
  private supports = new Supports();
  private previous = new Supports();
  /** Each disc's supports in the previous step, as a linked list. */
  private heads = new Int32Array(16);
  private links = new Int32Array(16);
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
    const { count, ends, data } = this.supports;
    const kept = new Float64Array(SAVED_FIELDS * count);
    for (let index = 0; index < count; index++)
      for (let field = 0; field < 2; field++) {
        kept[SAVED_FIELDS * index + field] = ends[2 * index + field];
        kept[SAVED_FIELDS * index + 2 + field] = data[FIELDS * index + field];
      }
    return kept;
  }

  load(kept: Float64Array): void {
    const { supports } = this;
    supports.reserve((supports.count = Math.floor(kept.length / SAVED_FIELDS)));
    for (let index = 0; index < supports.count; index++)
      for (let field = 0; field < 2; field++) {
        supports.ends[2 * index + field] = kept[SAVED_FIELDS * index + field];
        supports.data[FIELDS * index + field] = kept[SAVED_FIELDS * index + 2 + field];
      }
  }

  run(walls: Walls): void {
    const { supports, discs, laws } = this;
    this.supports = this.previous;
    this.previous = supports;
    this.supports.count = 0;
    discs.packed.fill(0, 0, discs.count);
    if (this.restingSpeed === 0) return;
    const gravity = Math.sqrt(laws.gravityX * laws.gravityX + laws.gravityY * laws.gravityY);
    this.down[0] = laws.gravityX / gravity;
    this.down[1] = laws.gravityY / gravity;
    this.supportCounts = withCapacity(this.supportCounts, discs.count).fill(0, 0, discs.count);
    this.linkPrevious();
    this.sortedGrid.findPairs(walls.bounds, this.restingSpeed / 2);
    this.findPacked();
    this.findDiscSupports(walls.found);
    for (let disc = 0; disc < discs.count; disc++) this.findWallSupports(disc, walls);
    this.warmStart();
    for (let round = 0; round < ROUNDS; round++) this.solve();
    this.damp();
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

  private findPacked(): void {
    const { data, packed, count } = this.discs;
    const { pairs, pairCount } = this.sortedGrid;
    for (let at = 0; at < 2 * pairCount; at += 2) {
      const a = pairs[at] * STRIDE;
      const b = pairs[at + 1] * STRIDE;
      const dx = data[a + X] - data[b + X];
      const dy = data[a + Y] - data[b + Y];
      const reach = data[a + RADIUS] + data[b + RADIUS] + this.restingSpeed;
      const isClose = +(dx * dx + dy * dy <= reach * reach);
      packed[pairs[at]] += isClose;
      packed[pairs[at + 1]] += isClose;
    }
    for (let disc = 0; disc < count; disc++)
      packed[disc] = +(packed[disc] >= PACKED_NEIGHBOURS && data[disc * STRIDE + INVERSE_MASS] > 0);
  }

  /** A pair that approaches fast is left to the sweep, which makes it bounce. Packed discs have no room to bounce. */
  private findDiscSupports(found: Float64Array): void {
    const { data, packed } = this.discs;
    const { pairs, pairCount } = this.sortedGrid;
    const { restingSpeed } = this;
    for (let at = 0; at < 2 * pairCount; at += 2) {
      const first = Math.max(pairs[at], pairs[at + 1]);
      const second = Math.min(pairs[at], pairs[at + 1]);
      const a = first * STRIDE;
      const b = second * STRIDE;
      const dx = data[a + X] - data[b + X];
      const dy = data[a + Y] - data[b + Y];
      const distance = Math.sqrt(dx * dx + dy * dy);
      const gap = distance - data[a + RADIUS] - data[b + RADIUS];
      const isPacked = (packed[first] & packed[second]) === 1;
      if (gap > restingSpeed && !isPacked) continue;
      const nx = (found[NORMAL_X] = dx / (distance || 1));
      const ny = (found[NORMAL_Y] = dy / (distance || 1));
      found[GAP] = gap;
      const closing = (data[b + VX] - data[a + VX]) * nx + (data[b + VY] - data[a + VY]) * ny;
      if (gap < 0) this.contacts.addIfDeep(first, second, found);
      if (isPacked ? gap <= restingSpeed + Math.abs(closing) : closing <= restingSpeed)
        this.addSupport(first, second, found, isPacked);
    }
  }

  private findWallSupports(disc: number, walls: Walls): void {
    const { data, packed } = this.discs;
    const { area, restingSpeed } = this;
    const { found } = walls;
    const at = disc * STRIDE;
    if (data[at + INVERSE_MASS] === 0 || walls.isClearOf(data, disc)) return;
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
      if (closing <= restingSpeed || packed[disc]) this.addSupport(disc, -1 - wall, found, false);
    }
  }

  private addSupport(first: number, second: number, found: Float64Array, isPacked: boolean): void {
    const { supports, previous, down } = this;
    let firstShare = this.discs.data[first * STRIDE + INVERSE_MASS];
    let secondShare = second < 0 ? 0 : this.discs.data[second * STRIDE + INVERSE_MASS];
    if (firstShare + secondShare === 0) return;
    if (isPacked) {
      const lower = found[NORMAL_X] * down[0] + found[NORMAL_Y] * down[1];
      firstShare *= 1 - (FIRMNESS / 2) * (Math.abs(lower) + lower);
      secondShare *= 1 - (FIRMNESS / 2) * (Math.abs(lower) - lower);
    }
    const index = supports.count++;
    if (supports.data.length < supports.count * FIELDS) supports.reserve(2 * supports.count);
    const { ends, data } = supports;
    const at = index * FIELDS;
    ends[2 * index] = first;
    ends[2 * index + 1] = second;
    data[at + NX] = found[NORMAL_X];
    data[at + NY] = found[NORMAL_Y];
    data[at + ALLOWED_CLOSING] = (found[GAP] + Math.abs(found[GAP])) / 2;
    data[at + MASS] = 1 / (firstShare + secondShare);
    data[at + FIRST_SHARE] = firstShare;
    data[at + SECOND_SHARE] = secondShare;
    let old = this.heads[first];
    while (old !== NONE && previous.ends[2 * old + 1] !== second) old = this.links[old];
    data[at + IMPULSE] = old === NONE ? 0 : previous.data[old * FIELDS + IMPULSE];
    data[at + FRICTION_IMPULSE] = old === NONE ? 0 : previous.data[old * FIELDS + FRICTION_IMPULSE];
  }

  private warmStart(): void {
    const { count, ends, data: supports } = this.supports;
    const { supportCounts } = this;
    const { data } = this.discs;
    for (let index = 0, at = 0; index < count; index++, at += FIELDS) {
      const first = ends[2 * index];
      const second = ends[2 * index + 1];
      const push = supports[at + IMPULSE];
      const x = push * supports[at + NX] - supports[at + FRICTION_IMPULSE] * supports[at + NY];
      const y = push * supports[at + NY] + supports[at + FRICTION_IMPULSE] * supports[at + NX];
      data[first * STRIDE + VX] += x * supports[at + FIRST_SHARE];
      data[first * STRIDE + VY] += y * supports[at + FIRST_SHARE];
      supportCounts[first] += +(push > 0);
      if (second < 0) continue;
      data[second * STRIDE + VX] -= x * supports[at + SECOND_SHARE];
      data[second * STRIDE + VY] -= y * supports[at + SECOND_SHARE];
      supportCounts[second] += +(push > 0);
    }
  }

  /** This is the busiest loop in a pile, so it clamps with `abs`: `min` and `max` would add branches. */
  private solve(): void {
    const { count, ends, data: supports } = this.supports;
    const { data } = this.discs;
    for (let index = count - 1, at = index * FIELDS; index >= 0; index--, at -= FIELDS) {
      const a = ends[2 * index] * STRIDE;
      const b = ends[2 * index + 1] * STRIDE;
      const nx = supports[at + NX];
      const ny = supports[at + NY];
      const firstShare = supports[at + FIRST_SHARE];
      const secondShare = supports[at + SECOND_SHARE];
      const vx = (b < 0 ? 0 : data[b + VX]) - data[a + VX];
      const vy = (b < 0 ? 0 : data[b + VY]) - data[a + VY];
      const wanted =
        supports[at + IMPULSE] +
        (vx * nx + vy * ny - supports[at + ALLOWED_CLOSING]) * supports[at + MASS];
      const impulse = (wanted + Math.abs(wanted)) / 2;
      const most = firstShare * secondShare > 0 ? FRICTION * impulse : 0;
      const sliding = supports[at + FRICTION_IMPULSE] + (vy * nx - vx * ny) * supports[at + MASS];
      const frictionImpulse = (Math.abs(sliding + most) - Math.abs(sliding - most)) / 2;
      const push = impulse - supports[at + IMPULSE];
      const friction = frictionImpulse - supports[at + FRICTION_IMPULSE];
      supports[at + IMPULSE] = impulse;
      supports[at + FRICTION_IMPULSE] = frictionImpulse;
      data[a + VX] += (push * nx - friction * ny) * firstShare;
      data[a + VY] += (push * ny + friction * nx) * firstShare;
      if (b < 0) continue;
      data[b + VX] -= (push * nx - friction * ny) * secondShare;
      data[b + VY] -= (push * ny + friction * nx) * secondShare;
    }
  }

  private damp(): void {
    const { data, revisions, count } = this.discs;
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      revisions[disc]++;
      const speed = Math.abs(data[at + VX]) + Math.abs(data[at + VY]);
      if (this.supportCounts[disc] < 2 || speed > this.restingSpeed) continue;
      const kept = speed < STICKING * this.restingSpeed ? 0 : 1 - DAMPING;
      data[at + VX] *= kept;
      data[at + VY] *= kept;
    }
  }
}
