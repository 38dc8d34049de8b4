import { RADIUS, STRIDE, VX, VY, X, Y, type Discs, type Laws } from './discs';

/** After this many calm steps in a row, a pile is at rest. */
export const CALM_STEPS = 45;
/**
 * How far a disc may move in a calm step, in radii. A packed disc may tremble more than a loose one, and `shift`
 * allows for being pushed out of an overlap.
 */
const MOST_MOVEMENT = { loose: 0.003, packed: 0.02, shift: 0.06 };

/** Detects when a whole world has come to rest. From then on a step does nothing, until the world is changed. */
export class RestDetector {
  /** The number of calm steps in a row. It is part of a world's state. */
  calm = 0;
  private readonly lastLaws: Laws;

  constructor(
    private readonly discs: Discs,
    private readonly laws: Laws,
  ) {
    this.lastLaws = { ...laws };
  }

  get isReached(): boolean {
    return this.calm >= CALM_STEPS;
  }

  wakeIfLawsChanged(): void {
    const { lastLaws, laws } = this;
    if (
      lastLaws.gravityX === laws.gravityX &&
      lastLaws.gravityY === laws.gravityY &&
      lastLaws.restitution === laws.restitution
    )
      return;
    Object.assign(lastLaws, laws);
    this.calm = 0;
  }

  /** Call this at the end of each step in which piles can form. The step that reaches rest stops every disc. */
  afterStep(): void {
    const { data, previous, packed, count } = this.discs;
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      const speed = Math.abs(data[at + VX]) + Math.abs(data[at + VY]);
      const shift =
        Math.abs(data[at + X] - previous[2 * disc]) +
        Math.abs(data[at + Y] - previous[2 * disc + 1]);
      const radius = data[at + RADIUS];
      if (
        speed > radius * (packed[disc] ? MOST_MOVEMENT.packed : MOST_MOVEMENT.loose) ||
        shift > radius * MOST_MOVEMENT.shift
      )
        return void (this.calm = 0);
    }
    if (++this.calm < CALM_STEPS) return;
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      data[at + X] = previous[2 * disc];
      data[at + Y] = previous[2 * disc + 1];
      data[at + VX] = data[at + VY] = 0;
    }
  }
}
