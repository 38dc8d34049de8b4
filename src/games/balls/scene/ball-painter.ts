import { blend } from '../../../core/colours';
import { clamp } from '../../../core/geometry';
import type { World } from '../../../physics/world';
import { paintDisc, type Brush } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import type { Picture } from '../../../stage/textures';
import type { PictureLibrary } from '../modes/picture-library';
import { isPeg } from '../rules/playground/measures';
import type { FieldLayout } from './field-layout';
import { imageOf } from './images';

export type BallLook = 'pictures' | 'kind' | 'speed';

/** The colours for speeds from slow to fast. They also run from dark to light. */
const HEAT = ['#2b3f9e', '#7a3fb0', '#d8487a', '#f2823d', '#f7dc4a'];
const SHADES = 17;

/** Discs are painted in a few sizes, three for each doubling and up to 512 pixels, and scaled from there. */
const sizeStepOf = (side: number) => clamp(Math.ceil(3 * Math.log2(side)), 4, 27);

function colourAt(shade: number, look: BallLook): string {
  const along = (shade * (HEAT.length - 1)) / SHADES;
  return look === 'speed'
    ? blend(HEAT[Math.floor(along)], HEAT[Math.floor(along) + 1], along % 1)
    : palette.value.crayons[shade];
}

function paintPlain(brush: Brush, fill: string): void {
  paintDisc(brush, { x: 50, y: 50 }, 47, {
    fill,
    stroke: blend(fill, palette.value.ink, 0.55),
    width: 6,
  });
  paintDisc(brush, { x: 35, y: 33 }, 9, { fill: '#ffffff', alpha: 0.55 });
}

function paintPicture(brush: Brush, image: HTMLImageElement | undefined): void {
  if (!image) return;
  const scale = 100 / Math.max(image.width, image.height);
  brush.drawImage(
    image,
    50 - (image.width * scale) / 2,
    50 - (image.height * scale) / 2,
    image.width * scale,
    image.height * scale,
  );
}

interface Balls {
  world: World;
  /** How far through the world's last step the balls are drawn, from 0 to 1. */
  fraction: number;
  /** How many of the discs are drawn. The default is all of them. */
  count?: number;
  look: BallLook;
  pictures: PictureLibrary;
}

export function drawBalls(
  scene: StageScene,
  layer: Layer,
  layout: FieldLayout,
  { world, fraction, count = world.count, look, pictures }: Balls,
): void {
  const images =
    look === 'pictures' ? pictures.all.map(({ picture }) => imageOf(pictures, picture)) : [];
  const kinds =
    look === 'pictures' ? images.length : look === 'speed' ? SHADES : palette.value.crayons.length;
  const version = images.map((image) => image?.src.length).join();
  const paint = (brush: Brush, kind: number) =>
    look === 'pictures'
      ? paintPicture(brush, images[kind])
      : paintPlain(brush, colourAt(kind, look));
  let squares = 0;
  for (let ball = 0; ball < world.count && look === 'speed'; ball++)
    squares += world.speed(ball) ** 2;
  const fastest = 2 * Math.max(1, Math.sqrt(squares / world.count));
  // Balls of one size step share a sheet, so that thousands of them are drawn in one batch.
  const sheets: Partial<Record<number, Picture>> = {};
  for (let ball = 0; ball < count; ball++) {
    const { x, y } = layout.point(world.between(ball, fraction));
    const side = 2 * world.radius(ball) * layout.scale;
    const size = sizeStepOf(side);
    if (isPeg(world, ball)) {
      const peg = scene.pictures.sheet(`peg ${size}`, 2 ** (size / 3), 1, (brush) =>
        paintDisc(brush, { x: 50, y: 50 }, 49, { fill: palette.value.line }),
      );
      layer.put(peg, x, y, 0, side / peg.width);
      continue;
    }
    const sheet = (sheets[size] ??= scene.pictures.sheet(
      `${look} ${size}`,
      2 ** (size / 3),
      kinds,
      paint,
      version,
    ));
    const kind =
      look === 'speed'
        ? Math.min(SHADES - 1, Math.floor((SHADES * world.speed(ball)) / fastest))
        : world.tag(ball) % kinds;
    layer.put(sheet, x, y, kind, side / sheet.width);
  }
}
