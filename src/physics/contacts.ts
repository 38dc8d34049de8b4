import { withCapacity, INVERSE_MASS, RADIUS, STRIDE, X, Y, VX, VY, type Discs } from './discs';
import { GAP, NORMAL_X, NORMAL_Y, type Walls } from './walls';

/**
 * Each round removes this fraction of an overlap, and moves discs by at most `LONGEST_PUSH` radii, so that none jumps.
 */
const CORRECTION = 0.4;
const LONGEST_PUSH = 0.02;
const ROUNDS = 3;
/** In a pile, overlaps up to this fraction of a radius are left alone. */
export const SLOP = 0.015;
/**
 * A pile gets one stronger round in each step. `perStep` limits a disc's total move, so that its centre cannot enter a
 * wall.
 */
const PILE = { correction: 0.6, longestPush: 0.2, perStep: 0.45 };
/** In a pile, the upper disc of a pair takes most of the move. 0 would share it equally, and 1 would give it all. */
const UPPER_BIAS = 0.9;

/** The pairs that touch or overlap. Each is a disc, followed by another disc or by -1 minus the index of a wall. */
export class Contacts {
  count = 0;
  pairs = new Int32Array(64);
  /** The direction of gravity, as a unit vector. */
  readonly down = new Float64Array(2);
  private hasMoved = false;
  private pushed = new Float64Array(16);
  private readonly endOfStep = Float64Array.of(1);

  constructor(private readonly discs: Discs) {}

  add(disc: number, second: number): void {
    this.reserve(1);
    this.pairs[2 * this.count] = disc;
    this.pairs[2 * this.count++ + 1] = second;
  }

  /** Makes room for `more` pairs, for a caller that writes them itself. */
  reserve(more: number): void {
    this.pairs = withCapacity(this.pairs, 2 * (this.count + more));
  }

  /** Moves overlapping discs apart without changing their velocities. A pile keeps a little overlap. */
  separate(walls: Walls, isPile: boolean): void {
    const { pairs } = this;
    if (isPile) this.pushed = withCapacity(this.pushed, this.discs.count).fill(0);
    this.hasMoved = true;
    for (let round = 0; round < (isPile ? 1 : ROUNDS) && this.takeMoved(); round++) {
      for (let index = 0; index < this.count; index++) {
        // A pile's pairs are listed from the top down. Going upwards, a push is passed on within the same round.
        const at = 2 * (isPile ? this.count - 1 - index : index);
        if (pairs[at + 1] >= 0) this.pushApart(pairs[at], pairs[at + 1], isPile);
      }
      // Walls come last in every round, so that other discs cannot leave a centre inside a wall.
      for (let at = 0; at < 2 * this.count; at += 2) {
        if (pairs[at + 1] < 0) this.pushOutOfWall(pairs[at], -1 - pairs[at + 1], walls);
      }
    }
  }

  /** Returns whether the last round moved a disc. If it did not, another round would not either. */
  private takeMoved(): boolean {
    const { hasMoved } = this;
    this.hasMoved = false;
    return hasMoved;
  }

  private pushApart(first: number, second: number, isPile: boolean): void {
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
      (isPile ? SLOP * smaller : 0);
    const inverseMass = data[a + INVERSE_MASS] + data[b + INVERSE_MASS];
    if (depth <= 0 || inverseMass === 0) return;
    if (dx === 0 && dy === 0) {
      // The centres are equal. Any direction will do, as long as the discs of one heap do not all get the same one.
      dx = ((first * 37 + second * 11) % 17) - 8.5;
      dy = ((first * 13 + second * 29) % 19) - 9.5;
    }
    const distance = Math.sqrt(dx * dx + dy * dy);
    // In a pile the upper disc moves most. Otherwise a deep pile would take minutes to spread out.
    const lower = isPile ? (dx * this.down[0] + dy * this.down[1]) / distance : 0;
    const firstShare = data[a + INVERSE_MASS] * (1 - UPPER_BIAS * lower);
    const secondShare = data[b + INVERSE_MASS] * (1 + UPPER_BIAS * lower);
    const move = isPile
      ? this.limitMove(
          first,
          second,
          Math.min(PILE.correction * depth, PILE.longestPush * smaller),
          firstShare / (firstShare + secondShare),
        )
      : Math.min(CORRECTION * depth + 1e-4, LONGEST_PUSH * smaller);
    const push = move / ((firstShare + secondShare) * distance);
    data[a + X] += dx * push * firstShare;
    data[a + Y] += dy * push * firstShare;
    data[b + X] -= dx * push * secondShare;
    data[b + Y] -= dy * push * secondShare;
    revisions[first]++;
    revisions[second]++;
    this.hasMoved = true;
  }

  /** Shortens a move to what both discs may still move in this step. `share` is the first disc's fraction of it. */
  private limitMove(first: number, second: number, move: number, share: number): number {
    const { pushed } = this;
    const { data } = this.discs;
    const firstLeft = PILE.perStep * data[first * STRIDE + RADIUS] - pushed[first];
    const secondLeft = PILE.perStep * data[second * STRIDE + RADIUS] - pushed[second];
    if (share * move > firstLeft) move = Math.max(0, firstLeft) / share;
    if ((1 - share) * move > secondLeft) move = Math.max(0, secondLeft) / (1 - share);
    pushed[first] += share * move;
    pushed[second] += (1 - share) * move;
    return move;
  }

  private pushOutOfWall(disc: number, wall: number, walls: Walls): void {
    const { data, revisions } = this.discs;
    const { found } = walls;
    if (!walls.measure(data, disc, wall, this.endOfStep) || found[GAP] > -1e-9) return;
    data[disc * STRIDE + X] -= found[GAP] * found[NORMAL_X];
    data[disc * STRIDE + Y] -= found[GAP] * found[NORMAL_Y];
    revisions[disc]++;
    this.hasMoved = true;
  }
}
