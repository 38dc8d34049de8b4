import { inset } from '../core/geometry';
import { paintBox } from '../platform/brush';
import { reducedMotion } from '../platform/device';
import { theme } from '../platform/settings';
import { palette } from '../platform/theme';
import type { StageScene } from './scene';

const PIECES = 70;
const SECONDS = 1.9;
const SCRAP = { frameWidth: 24, frameHeight: 12 };

/** One frame for each crayon, since the Canvas renderer cannot tint. */
function scrapsFor({ textures }: StageScene): string {
  const key = `confetti-${theme.peek()}`;
  if (textures.exists(key)) return key;
  const { crayons } = palette.peek();
  const { frameWidth, frameHeight } = SCRAP;
  const sheet = textures.createCanvas(key, frameWidth * crayons.length, frameHeight);
  crayons.forEach((fill, frame) => {
    const box = { x: frame * frameWidth, y: 0, width: frameWidth, height: frameHeight };
    if (sheet) paintBox(sheet.context, inset(box, 1), 2, { fill });
    sheet?.add(String(frame), 0, box.x, 0, frameWidth, frameHeight);
  });
  sheet?.refresh();
  return key;
}

/** Scraps of coloured paper, thrown up from the bottom of the field. */
export function throwConfetti(scene: StageScene): void {
  if (reducedMotion.peek()) return;
  const { width, height } = scene.area;
  const spread = (reach: number) => ({ min: -reach, max: reach });
  const emitter = scene.add.particles(width / 2, 1.05 * height, scrapsFor(scene), {
    frame: palette.peek().crayons.map((_, frame) => String(frame)),
    x: spread(0.12 * width),
    speedX: spread(0.32 * width),
    speedY: { min: -2.1 * height, max: -1.5 * height },
    gravityY: 2.3 * height,
    rotate: { start: 0, end: 900, random: true },
    scale: 0.55,
    lifespan: 1000 * SECONDS,
    emitting: false,
  });
  emitter.setDepth(Number.MAX_SAFE_INTEGER).cameraFilter = ~scene.cameras.main.id;
  emitter.explode(PIECES);
  // As a tween, the wait also keeps the loop awake.
  scene.tweens.addCounter({ duration: 1000 * SECONDS, onComplete: () => emitter.destroy() });
  scene.redraw();
}
