import type { Point } from '../core/geometry';
import type { Layer } from './layer';
import type { Motion, StageScene } from './scene';

const MOST = 24;

/** Rings that spread and fade where something happened. */
export class Ripples {
  private rings: { at: Point; colour: string; radius: number; spread: Motion }[] = [];

  constructor(private readonly scene: StageScene) {}

  /** `at` and `radius` are on the screen. */
  add(at: Point, colour: string, radius: number): void {
    if (this.rings.length < MOST)
      this.rings.push({ at, colour, radius, spread: this.scene.tween(380, 'Quad.Out') });
  }

  draw(layer: Layer): void {
    this.rings = this.rings.filter(({ spread }) => spread.value < 1);
    for (const { at, colour, radius, spread } of this.rings)
      layer.disc(at, radius * (0.4 + 0.6 * spread.value), {
        stroke: colour,
        width: 2.5,
        alpha: 0.8 * (1 - spread.value ** 2),
      });
  }
}
