import { distance, type Point } from '../../../core/geometry';
import { paintDisc, paintLine } from '../../../platform/brush';
import { reducedMotion } from '../../../platform/device';
import { palette } from '../../../platform/theme';
import type { Simulation } from '../rules/physics/simulation';
import type { BilliardsScene } from './billiards-scene';

/** The distance between two prints, and the side of a print's picture, in table units. */
const STRIDE = 19;
const SIDE = 30;
/** The milliseconds for which a print stays. Prints fade away, so that a still table draws no frames. */
const LIFE = 2600;
const MOST = 70;
const FEET = 0;
const SKID = 1;
const WAKE = 2;

interface Print extends Point {
  heading: number;
  frame: number;
  left: number;
}

/** Draws what turtles leave behind: footprints on the ground, scratches on ice and a wake in a current. */
export class Tracks {
  private prints: Print[] = [];
  private readonly latest = new Map<number, Point>();
  private layout?: unknown;

  constructor(private readonly scene: BilliardsScene) {}

  /** Call this after each step. */
  follow(simulation: Simulation): void {
    const { world, terrain } = simulation;
    if (reducedMotion.peek() || world.count > MOST / 4) return;
    for (let disc = 0; disc < world.count; disc++) {
      const at = world.between(disc, 0);
      const last = this.latest.get(world.tag(disc));
      if (world.speed(disc) === 0 || (last && distance(last, at) < STRIDE)) continue;
      const ground = terrain.zoneAt(at)?.kind;
      const frame = ground === 'ice' ? SKID : ground === 'current' ? WAKE : FEET;
      this.latest.set(world.tag(disc), at);
      this.prints.push({
        ...at,
        frame,
        left: LIFE,
        heading: Math.atan2(world.vy(disc), world.vx(disc)),
      });
    }
    this.prints = this.prints.slice(-MOST);
  }

  draw({ layout }: Simulation, elapsed: number): void {
    const { table, drawing, pictures } = this.scene;
    this.prints =
      layout === this.layout ? this.prints.filter((print) => (print.left -= elapsed) > 0) : [];
    this.layout = layout;
    if (this.prints.length === 0) return;
    const sheet = pictures.sheet('tracks', SIDE * table.scale, 3, (brush, frame) => {
      const { ink } = palette.value;
      for (const side of [-1, 1]) {
        if (frame === FEET)
          for (const toe of [-6, 0, 6])
            paintDisc(
              brush,
              { x: 50 + 14 * side - Math.abs(toe) / 2, y: 50 + 26 * side + toe },
              4.4,
              { fill: ink, alpha: 0.3 },
            );
        else if (frame === SKID)
          paintLine(brush, [18, 50 + 18 * side, 82, 50 + 18 * side], {
            stroke: ink,
            width: 3,
            alpha: 0.3,
          });
        else
          paintLine(brush, [70, 50 + 18 * side, 30, 50 + 42 * side], {
            stroke: '#ffffff',
            width: 6,
          });
      }
    });
    for (const print of this.prints) {
      const { x, y } = table.toScreen(print);
      drawing
        .put(sheet, x, y, print.frame)
        .setRotation(table.rotationOf(print.heading))
        .setAlpha(Math.min(1, (2 * print.left) / LIFE));
    }
    this.scene.redraw();
  }
}
