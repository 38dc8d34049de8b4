import type { Contacts } from './contacts';
import { grown, INVERSE_MASS, RADIUS, STRIDE, VX, VY, X, Y, type Discs } from './discs';
import { MOST_IN_A_CELL, NONE, type Grid } from './grid';
import { GAP, NORMAL_X, NORMAL_Y, type Walls } from './walls';

const ROUNDS = 10;
/** Resting discs grip each other a little, or a pile would creep for ever. They glide on walls and pegs. */
const FRICTION = 0.25;
/** A slow disc that leans on two things or more loses this fraction of its speed a step, so a pile stops rocking. */
const DAMPING = 0.06;

/** Fields of a support: a contact that bears weight. */
const FIRST = 0;
const SECOND = 1;
const IMPULSE = 2;
const GRIP = 3;
const NX = 4;
const NY = 5;
const ALLOWED = 6;
const MASS = 7;
const FIELDS = 8;
/** The leading fields, which carry over from step to step. */
const KEPT = 4;

const placeOf = (index: number) => Math.floor(index / KEPT) * FIELDS + (index % KEPT);

/** Holds up resting discs, by impulses that start from those of the step before. */
export class Piles {
  restingSpeed = 0;
  private count = 0;
  private supports = new Float64Array(16 * FIELDS);
  private earlierCount = 0;
  private earlier = new Float64Array(16 * FIELDS);
  private earlierAt = 0;
  private seen = new Int32Array(16);
  private leans = new Int32Array(16);
  private readonly startOfStep = new Float64Array(1);

  constructor(
    private readonly discs: Discs,
    private readonly grid: Grid,
    private readonly contacts: Contacts,
  ) {}

  /** The impulses that carry over. They are part of a world's state. */
  save(): Float64Array {
    return new Float64Array(KEPT * this.count).map((_, index) => this.supports[placeOf(index)]);
  }

  load(kept: Float64Array): void {
    this.count = Math.floor(kept.length / KEPT);
    this.supports = grown(this.supports, this.count * FIELDS);
    for (let index = 0; index < KEPT * this.count; index++)
      this.supports[placeOf(index)] = kept[index];
  }

  run(walls: Walls): void {
    const { supports, discs } = this;
    this.supports = this.earlier;
    this.earlier = supports;
    this.earlierCount = this.count;
    this.count = this.earlierAt = 0;
    if (this.restingSpeed === 0) return;
    this.seen = grown(this.seen, discs.count).fill(NONE, 0, discs.count);
    this.leans = grown(this.leans, discs.count).fill(0, 0, discs.count);
    this.grid.clear();
    for (let disc = 0; disc < discs.count; disc++) this.findContacts(disc, walls);
    for (let round = 0; round <= ROUNDS; round++) this.solve(round === 0);
    const { data, revisions } = discs;
    for (let disc = 0, at = 0; disc < discs.count; disc++, at += STRIDE) {
      revisions[disc]++;
      const speed = Math.abs(data[at + VX]) + Math.abs(data[at + VY]);
      if (this.leans[disc] < 2 || speed > this.restingSpeed) continue;

      data[at + VX] *= 1 - DAMPING;
      data[at + VY] *= 1 - DAMPING;
    }
  }

  private findContacts(disc: number, walls: Walls): void {
    const { grid, seen } = this;
    const { data } = this.discs;
    const { found } = walls;
    const at = disc * STRIDE;
    const reach = data[at + RADIUS] + this.restingSpeed;
    for (let side = 0; side < 4; side++)
      grid.area[side] = data[at + X + (side & 1)] + (side < 2 ? -reach : reach);
    while (this.earlierAt < this.earlierCount * FIELDS && this.earlier[this.earlierAt] < disc)
      this.earlierAt += FIELDS;
    grid.cover();
    for (let row = grid.range[1]; row <= grid.range[3]; row++) {
      for (
        let cell = row * grid.columns + grid.range[0];
        cell <= row * grid.columns + grid.range[2];
        cell++
      ) {
        for (
          let link = grid.heads[cell], left = MOST_IN_A_CELL;
          link !== NONE && left-- > 0;
          link = grid.links[link + 1]
        ) {
          const other = grid.links[link];
          const dx = data[at + X] - data[other * STRIDE + X];
          const dy = data[at + Y] - data[other * STRIDE + Y];
          const limit = reach + data[other * STRIDE + RADIUS];
          if (dx * dx + dy * dy > limit * limit || seen[other] === disc) continue;
          seen[other] = disc;
          const distance = Math.sqrt(dx * dx + dy * dy) || 1;
          found[NORMAL_X] = dx / distance;
          found[NORMAL_Y] = dy / distance;
          found[GAP] = distance - data[at + RADIUS] - data[other * STRIDE + RADIUS];
          this.support(disc, other, found);
        }
        grid.add(cell, disc);
      }
    }
    if (data[at + INVERSE_MASS] === 0) return;
    for (let index = walls.gather(grid.area) - 1; index >= 0; index--) {
      const wall = walls.nearby[index];
      if (walls.measure(data, disc, wall, this.startOfStep) && found[GAP] < this.restingSpeed)
        this.support(disc, -1 - wall, found);
    }
  }

  /** A contact that closes fast is left to the sweep, which makes it bounce. */
  private support(disc: number, second: number, found: Float64Array): void {
    const { data } = this.discs;
    const a = disc * STRIDE;
    const b = second * STRIDE;
    const inverseMass = data[a + INVERSE_MASS] + (second < 0 ? 0 : data[b + INVERSE_MASS]);
    const closing =
      ((second < 0 ? 0 : data[b + VX]) - data[a + VX]) * found[NORMAL_X] +
      ((second < 0 ? 0 : data[b + VY]) - data[a + VY]) * found[NORMAL_Y];
    this.contacts.add(disc, second);
    if (closing > this.restingSpeed || inverseMass === 0) return;
    const at = this.count++ * FIELDS;
    const supports = (this.supports = grown(this.supports, at + FIELDS));
    supports[at + FIRST] = disc;
    supports[at + SECOND] = second;
    supports[at + NX] = found[NORMAL_X];
    supports[at + NY] = found[NORMAL_Y];
    supports[at + ALLOWED] = Math.max(0, found[GAP]);
    supports[at + MASS] = 1 / inverseMass;
    supports[at + IMPULSE] = supports[at + GRIP] = 0;
    for (
      let old = this.earlierAt;
      old < this.earlierCount * FIELDS && this.earlier[old] === disc;
      old += FIELDS
    ) {
      if (this.earlier[old + SECOND] !== second) continue;
      supports[at + IMPULSE] = this.earlier[old + IMPULSE];
      supports[at + GRIP] = this.earlier[old + GRIP];
    }
  }

  private solve(warmingUp: boolean): void {
    const { supports, leans } = this;
    const { data } = this.discs;
    for (let at = 0; at < this.count * FIELDS; at += FIELDS) {
      const first = supports[at + FIRST] | 0;
      const second = supports[at + SECOND] | 0;
      const a = first * STRIDE;
      const b = second * STRIDE;
      const nx = supports[at + NX];
      const ny = supports[at + NY];
      let push = supports[at + IMPULSE];
      let grip = supports[at + GRIP];
      if (!warmingUp) {
        const vx = (second < 0 ? 0 : data[b + VX]) - data[a + VX];
        const vy = (second < 0 ? 0 : data[b + VY]) - data[a + VY];
        supports[at + IMPULSE] = Math.max(
          0,
          push + (vx * nx + vy * ny - supports[at + ALLOWED]) * supports[at + MASS],
        );
        const most =
          second >= 0 && data[a + INVERSE_MASS] * data[b + INVERSE_MASS] > 0
            ? FRICTION * supports[at + IMPULSE]
            : 0;
        supports[at + GRIP] = Math.min(
          most,
          Math.max(-most, grip + (vy * nx - vx * ny) * supports[at + MASS]),
        );
        push = supports[at + IMPULSE] - push;
        grip = supports[at + GRIP] - grip;
      }
      if (push === 0 && grip === 0) continue;
      data[a + VX] += (push * nx - grip * ny) * data[a + INVERSE_MASS];
      data[a + VY] += (push * ny + grip * nx) * data[a + INVERSE_MASS];
      if (warmingUp) leans[first]++;
      if (second < 0) continue;
      data[b + VX] -= (push * nx - grip * ny) * data[b + INVERSE_MASS];
      data[b + VY] -= (push * ny + grip * nx) * data[b + INVERSE_MASS];
      if (warmingUp) leans[second]++;
    }
  }
}
