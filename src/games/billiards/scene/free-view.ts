import { identityOf } from '../../../stage/identity';
import type { View } from '../../../stage/scene';
import { inkOf, PEN_WIDTH } from '../art/pen';
import type { FreeMode } from '../modes/free';
import type { Stroke } from '../rules/free/free-table';
import type { BilliardsScene } from './billiards-scene';
import { Ink } from './ink';
import { Shooting } from './shooting';

/** Lines are painted into the table's texture in batches of this size. The newer ones are drawn in every frame. */
const BATCH = 250;

export class FreeView implements View {
  private readonly shooting: Shooting;
  private readonly ink = new Ink();
  /** Raising this has the table painted again in the next frame, with more of a large drawing. */
  private inkPasses = 0;

  constructor(
    private readonly scene: BilliardsScene,
    private readonly mode: FreeMode,
  ) {
    this.shooting = new Shooting(scene, () => mode);
    this.shooting.bind(() => ({ n: () => mode.addAnywhere(), w: () => mode.watchLastShot() }));
  }

  draw(elapsed: number): void {
    const { table, drawing } = this.scene;
    table.layOut(true);
    this.shooting.draw(elapsed);
    const { strokes, pens, simulation } = this.mode.session.state;
    const painted = BATCH * Math.floor(strokes.length / BATCH);
    this.scene.drawLayout(simulation.layout, undefined, {
      look: `${identityOf(strokes)} ${painted} ${this.inkPasses}`,
      paint: (brush) => {
        if (this.ink.paint(brush, strokes, painted)) return;
        this.inkPasses++;
        this.scene.redraw();
      },
    });
    const unfinished = this.mode.settings.value.pen
      ? simulation.positions.map(({ x, y }, turtle): Stroke => [
          pens[turtle].x,
          pens[turtle].y,
          x,
          y,
          turtle,
        ])
      : [];
    for (const [x, y, toX, toY, turtle] of [...strokes.slice(painted), ...unfinished]) {
      drawing.line([table.toScreen({ x, y }), table.toScreen({ x: toX, y: toY })], {
        stroke: inkOf(turtle),
        width: PEN_WIDTH * table.scale,
      });
    }
  }
}
