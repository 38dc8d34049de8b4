import { grown, INVERSE_MASS, RADIUS, STRIDE, X, Y, VX, VY, type Discs } from './discs';
import { GAP, NORMAL_X, NORMAL_Y, type Walls } from './walls';

/** Overlap is mended by this fraction a round, and by no more than this fraction of a radius, so it is gentle. */
const EASING = 0.4;
const LONGEST_NUDGE = 0.02;
const ROUNDS = 3;
/** In a pile, overlaps up to this fraction of a radius are left alone. */
const SLOP = 0.015;
/** A pile has one round a step, with a firmer hand. No disc is moved so far in all that its centre could enter a wall. */
const PILE = { easing: 0.6, longestNudge: 0.2, inAll: 0.45 };
/** How much more than half of a nudge in a pile falls to the upper disc. */
const UPWARDS = 0.9;

/** Pairs that touch or overlap: a disc, then another disc or a wall as -1 minus its index. */
export class Contacts {
  count = 0;
  pairs = new Int32Array(64);
  /** Which way gravity pulls, as a unit vector. */
  readonly down = new Float64Array(2);
  private hasMoved = false;
  private nudged = new Float64Array(16);
  private readonly endOfStep = Float64Array.of(1);

  constructor(private readonly discs: Discs) {}

  add(disc: number, second: number): void {
    this.pairs = grown(this.pairs, 2 * this.count + 2);
    this.pairs[2 * this.count] = disc;
    this.pairs[2 * this.count++ + 1] = second;
  }

  /** `found` has their gap. A pile is allowed a little overlap. */
  addIfDeep(disc: number, other: number, found: Float64Array): void {
    const { data } = this.discs;
    const smaller = Math.min(data[disc * STRIDE + RADIUS], data[other * STRIDE + RADIUS]);
    if (found[GAP] < -2 * SLOP * smaller) this.add(disc, other);
  }

  /** Moves overlapping discs apart without changing their velocities. A pile is allowed a little `slop`. */
  part(walls: Walls, slop: boolean): void {
    const { pairs } = this;
    if (slop) this.nudged = grown(this.nudged, this.discs.count).fill(0);
    this.hasMoved = true;
    for (let round = 0; round < (slop ? 1 : ROUNDS) && this.takeMoved(); round++) {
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
      (slop ? SLOP * smaller : 0);
    const inverseMass = data[a + INVERSE_MASS] + data[b + INVERSE_MASS];
    if (depth <= 0 || inverseMass === 0) return;
    if (dx === 0 && dy === 0) {
      // Any direction will do, so long as the discs of one heap do not all take the same.
      dx = ((first * 37 + second * 11) % 17) - 8.5;
      dy = ((first * 13 + second * 29) % 19) - 9.5;
    }
    const distance = Math.sqrt(dx * dx + dy * dy);
    // In a pile it is the upper disc that gives way, or a deep one would take minutes to open up.
    const lower = slop ? (dx * this.down[0] + dy * this.down[1]) / distance : 0;
    const firstShare = data[a + INVERSE_MASS] * (1 - UPWARDS * lower);
    const secondShare = data[b + INVERSE_MASS] * (1 + UPWARDS * lower);
    const move = slop
      ? this.allowed(
          first,
          second,
          Math.min(PILE.easing * depth, PILE.longestNudge * smaller),
          firstShare / (firstShare + secondShare),
        )
      : Math.min(EASING * depth + 1e-4, LONGEST_NUDGE * smaller);
    const push = move / ((firstShare + secondShare) * distance);
    data[a + X] += dx * push * firstShare;
    data[a + Y] += dy * push * firstShare;
    data[b + X] -= dx * push * secondShare;
    data[b + Y] -= dy * push * secondShare;
    revisions[first]++;
    revisions[second]++;
    this.hasMoved = true;
  }

  /** As much of a move as both discs have left in this step. `share` of it falls to the first. */
  private allowed(first: number, second: number, move: number, share: number): number {
    const { nudged } = this;
    const { data } = this.discs;
    const firstLeft = PILE.inAll * data[first * STRIDE + RADIUS] - nudged[first];
    const secondLeft = PILE.inAll * data[second * STRIDE + RADIUS] - nudged[second];
    if (share * move > firstLeft) move = Math.max(0, firstLeft) / share;
    if ((1 - share) * move > secondLeft) move = Math.max(0, secondLeft) / (1 - share);
    nudged[first] += share * move;
    nudged[second] += (1 - share) * move;
    return move;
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
