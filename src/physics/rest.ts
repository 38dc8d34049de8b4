import { RADIUS, STRIDE, VX, VY, X, Y, type Discs, type Laws } from './discs';

/** So many calm steps in a row put a pile to rest. */
export const CALM_STEPS = 45;
/** How far a disc may move in a calm step, in radii. One in the thick of a heap may tremble more, and any may be eased out of an overlap. */
const STIRRING = { loose: 0.003, packed: 0.02, nudge: 0.06 };

/** Tells when a whole world has come to rest. Nothing moves then, and a step costs nothing, until the world is changed. */
export class Rest {
  /** Calm steps in a row. It is part of a world's state. */
  calm = 0;
  private readonly known: Laws;

  constructor(
    private readonly discs: Discs,
    private readonly laws: Laws,
  ) {
    this.known = { ...laws };
  }

  get isReached(): boolean {
    return this.calm >= CALM_STEPS;
  }

  /** Other laws wake the world. */
  followLaws(): void {
    const { known, laws } = this;
    if (
      known.gravityX === laws.gravityX &&
      known.gravityY === laws.gravityY &&
      known.restitution === laws.restitution
    )
      return;
    Object.assign(known, laws);
    this.calm = 0;
  }

  /** Call at the end of a step with piles. The step that brings rest stops every disc. */
  watch(): void {
    const { data, earlier, packed, count } = this.discs;
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      const speed = Math.abs(data[at + VX]) + Math.abs(data[at + VY]);
      const nudge =
        Math.abs(data[at + X] - earlier[2 * disc]) + Math.abs(data[at + Y] - earlier[2 * disc + 1]);
      const radius = data[at + RADIUS];
      if (
        speed > radius * (packed[disc] ? STIRRING.packed : STIRRING.loose) ||
        nudge > radius * STIRRING.nudge
      )
        return void (this.calm = 0);
    }
    if (++this.calm < CALM_STEPS) return;
    for (let disc = 0, at = 0; disc < count; disc++, at += STRIDE) {
      data[at + X] = earlier[2 * disc];
      data[at + Y] = earlier[2 * disc + 1];
      data[at + VX] = data[at + VY] = 0;
    }
  }
}
