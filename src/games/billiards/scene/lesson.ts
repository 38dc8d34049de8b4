import { clamp, type Point } from '../../../core/geometry';
import { reducedMotion } from '../../../platform/device';
import type { Layer } from '../../../stage/layer';
import { easeOut, type StageScene } from '../../../stage/scene';
import { palette } from '../../../ui/theme';
import type { TableView } from './table-view';

const LOOP = 2600;
const TIMES_SHOWN = 4;

/** Shows the gesture without a word: a fingertip pulls the turtle back, and an arrow grows the other way. */
export function drawLesson(
  scene: StageScene,
  layer: Layer,
  view: TableView,
  turtle: Point,
  since: number,
): void {
  const age = performance.now() - since;
  const moves = !reducedMotion.value && age < TIMES_SHOWN * LOOP;
  const beat = moves ? (age % LOOP) / LOOP : 0.7;
  const pulled = easeOut(clamp((beat - 0.15) / 0.5, 0, 1));
  const alpha = clamp(Math.min(beat * 10, (1 - beat) * 8), 0, 1);
  const at = (shift: number) => view.toScreen({ x: turtle.x + shift, y: turtle.y });
  const { ink, bad, card } = palette.value;
  const tip = at(-120 * pulled);
  layer.line([at(0), tip], { stroke: bad, width: 3, alpha: 0.6 * alpha });
  if (pulled > 0.1)
    layer.arrow(at(34), at(34 + 170 * pulled), { stroke: ink, width: 3, alpha: 0.6 * alpha });
  layer.disc(tip, 20, { stroke: bad, width: 3, alpha });
  const skin = { fill: card, stroke: ink, width: 2.5, alpha };
  layer.box({ x: tip.x - 13, y: tip.y + 26, width: 46, height: 42 }, 16, skin);
  layer.box({ x: tip.x - 8, y: tip.y - 6, width: 17, height: 46 }, 8.5, skin);
  layer.box({ x: tip.x - 9, y: tip.y + 30, width: 22, height: 16 }, 0, { fill: card, alpha });
  if (moves) scene.redraw();
}
