import Phaser from 'phaser';
import { clamp, type Point } from '../../../core/geometry';
import { palette } from '../../../platform/theme';
import { drawHand } from '../../../stage/hand';
import type { Motion } from '../../../stage/scene';
import type { BilliardsScene } from './billiards-scene';

const LOOP = 2600;
const TIMES_SHOWN = 4;

/** Teaches the gesture without words: a fingertip pulls the turtle back, and an arrow grows in the other direction. */
export class PullDemo {
  private readonly showing: Motion;

  constructor(private readonly scene: BilliardsScene) {
    this.showing = scene.tween(TIMES_SHOWN * LOOP);
  }

  /** Ends the animation, so that the game loop can sleep. */
  stop(): undefined {
    this.scene.tweens.killTweensOf(this.showing);
  }

  draw(turtle: Point): void {
    const { table, drawing: layer } = this.scene;
    const shown = this.showing.value;
    const beat = shown < 1 ? (shown * TIMES_SHOWN) % 1 : 0.7;
    const pulled = Phaser.Math.Easing.Cubic.Out(clamp((beat - 0.15) / 0.5, 0, 1));
    const alpha = clamp(Math.min(beat * 10, (1 - beat) * 8), 0, 1);
    const at = (shift: number) => table.toScreen({ x: turtle.x + shift, y: turtle.y });
    const { ink, bad } = palette.value;
    const tip = at(-120 * pulled);
    layer.line([at(0), tip], { stroke: bad, width: 3 * table.zoom, alpha: 0.6 * alpha });
    if (pulled > 0.1)
      layer.arrow(at(34), at(34 + 170 * pulled), {
        stroke: ink,
        width: 3 * table.zoom,
        alpha: 0.6 * alpha,
      });
    drawHand(layer, tip, alpha);
  }
}
