import { Random } from '../core/random';
import { palette } from '../ui/theme';
import type { Layer } from './layer';
import type { StageScene } from './scene';

const PIECES = 70;

/** Scraps of coloured paper, thrown up from the bottom of the field at `start`. */
export function drawConfetti(scene: StageScene, layer: Layer, start: number): void {
  const fraction = scene.progress(start, 1900);
  if (fraction === 0 || fraction === 1) return;
  const { width, height } = scene.area;
  const random = Random.seeded(start);
  for (let piece = 0; piece < PIECES; piece++) {
    const x = width * (0.5 + random.between(-0.12, 0.12) + random.between(-0.6, 0.6) * fraction);
    const y = height * (1.05 - random.between(2.4, 4) * fraction * (1 - fraction));
    const turn = random.between(-14, 14) * fraction + piece;
    const [dx, dy] = [6 * Math.cos(turn), 6 * Math.sin(turn)];
    layer.line(
      [
        { x: x - dx, y: y - dy },
        { x: x + dx, y: y + dy },
      ],
      { stroke: random.pick(palette.value.crayons), width: 6 },
    );
  }
}
