import { grown, INVERSE_MASS, RADIUS, STRIDE, X, Y, VX, VY, type Discs } from './discs';
import { GAP, NORMAL_X, NORMAL_Y, type Walls } from './walls';

/** Overlap is mended by this fraction a round, and by no more than this fraction of a radius, so it is gentle. */
const EASING = 0.4;
const LONGEST_NUDGE = 0.02;
const ROUNDS = 3;

/** Pairs that touch or overlap: a disc, then another disc or a wall as -1 minus its index. */
export class Contacts {
  count = 0;
  pairs = new Int32Array(64);
  private hasMoved = false;
  private readonly endOfStep = Float64Array.of(1);

  constructor(private readonly discs: Discs) {}

  add(disc: number, second: number): void {
    this.pairs = grown(this.pairs, 2 * this.count + 2);
    this.pairs[2 * this.count] = disc;
    this.pairs[2 * this.count++ + 1] = second;
  }

  /** Moves overlapping discs apart without changing their velocities. A pile is allowed a little `slop`. */
  part(walls: Walls, slop: boolean): void {
    const { pairs } = this;
    this.hasMoved = true;
    for (let round = 0; round < ROUNDS && this.takeMoved(); round++) {
      for (let at = 0; at < 2 * this.count; at += 2) {
        if (pairs[at + 1] >= 0) this.nudge(pairs[at], pairs[at + 1], slop);
      }
      // After every round, so that no crowd can push a disc's centre into a wall.
      for (let at = 0; at < 2 * this.count; at += 2) {
        if (pairs[at + 1] < 0) this.eject(pairs[at], -1 - pairs[at + 1], walls);
      }
    }
  }

  /** After a round that moved nothing, another would not either. */
  private takeMoved(): boolean {
    const { hasMoved } = this;
    this.hasMoved = false;
    return hasMoved;
  }

  private nudge(first: number, second: number, slop: boolean): void {
    const { data, revisions } = this.discs;
    const a = first * STRIDE;
    const b = second * STRIDE;
    let dx = data[a + X] + data[a + VX] - data[b + X] - data[b + VX];
    let dy = data[a + Y] + data[a + VY] - data[b + Y] - data[b + VY];
    const smaller = Math.min(data[a + RADIUS], data[b + RADIUS]);
    const depth =
      data[a + RADIUS] +
      data[b + RADIUS] -
      Math.sqrt(dx * dx + dy * dy) -
      (slop ? 0.02 * smaller : 0);
    const inverseMass = data[a + INVERSE_MASS] + data[b + INVERSE_MASS];
    if (depth <= 0 || inverseMass === 0) return;
    if (dx === 0 && dy === 0) {
      // Any direction will do, so long as the discs of one heap do not all take the same.
      dx = ((first * 37 + second * 11) % 17) - 8.5;
      dy = ((first * 13 + second * 29) % 19) - 9.5;
    }
    const push =
      Math.min(EASING * depth + (slop ? 0 : 1e-4), LONGEST_NUDGE * smaller) /
      (inverseMass * Math.sqrt(dx * dx + dy * dy));
    data[a + X] += dx * push * data[a + INVERSE_MASS];
    data[a + Y] += dy * push * data[a + INVERSE_MASS];
    data[b + X] -= dx * push * data[b + INVERSE_MASS];
    data[b + Y] -= dy * push * data[b + INVERSE_MASS];
    revisions[first]++;
    revisions[second]++;
    this.hasMoved = true;
  }

  private eject(disc: number, wall: number, walls: Walls): void {
    const { data, revisions } = this.discs;
    const { found } = walls;
    if (!walls.measure(data, disc, wall, this.endOfStep) || found[GAP] > -1e-9) return;
    data[disc * STRIDE + X] -= found[GAP] * found[NORMAL_X];
    data[disc * STRIDE + Y] -= found[GAP] * found[NORMAL_Y];
    revisions[disc]++;
    this.hasMoved = true;
  }
}
