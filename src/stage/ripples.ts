import type { Point } from '../core/geometry';
import type { Layer } from './layer';
import { easeOut, type StageScene } from './scene';

const MOST = 24;

/** Rings that spread and fade where something happened. */
export class Ripples {
  private rings: { at: Point; colour: string; radius: number; start: number }[] = [];

  constructor(private readonly scene: StageScene) {}

  /** `at` and `radius` are on the screen. */
  add(at: Point, colour: string, radius: number): void {
    this.rings = [...this.rings.slice(1 - MOST), { at, colour, radius, start: performance.now() }];
    this.scene.redraw();
  }

  draw(layer: Layer): void {
    this.rings = this.rings.filter(({ at, colour, radius, start }) => {
      const fraction = this.scene.progress(start, 380);
      layer.disc(at, radius * (0.4 + 0.6 * easeOut(fraction)), {
        stroke: colour,
        width: 2.5,
        alpha: 0.8 * (1 - fraction),
      });
      return fraction < 1;
    });
  }
}
