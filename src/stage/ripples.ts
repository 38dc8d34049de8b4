import type { Point } from '../core/geometry';
import type { Layer } from './layer';
import type { Motion, StageScene } from './scene';
import { SCREEN } from './space';

const MOST = 24;

/** Rings that spread and fade where something happened. */
export class Ripples {
  private rings: { at: Point; colour: string; radius: number; spread: Motion }[] = [];

  constructor(
    private readonly scene: StageScene,
    private readonly space = SCREEN,
  ) {}

  /** `at` and `radius` are in the space's units. */
  add(at: Point, colour: string, radius: number, duration = 380): void {
    if (this.rings.length < MOST)
      this.rings.push({ at, colour, radius, spread: this.scene.tween(duration, 'Quad.Out') });
  }

  draw(layer: Layer): void {
    const { space } = this;
    this.rings = this.rings.filter(({ spread }) => spread.value < 1);
    for (const { at, colour, radius, spread } of this.rings)
      layer.disc(space.toScreen(at), radius * space.scale * (0.4 + 0.6 * spread.value), {
        stroke: colour,
        width: 2.5,
        alpha: 0.8 * (1 - spread.value ** 2),
      });
  }
}
