import { distance, inset, length, type Box, type Point } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import { colourOfBall } from '../art/lab-colours';
import { figure } from '../art/figure';
import { momentumOf, type Run } from '../rules/collisions/run';
import { NAMES, type Ball } from '../rules/collisions/set-up';
import type { CollisionLayout } from './collision-layout';
import { MINOR, SMALLEST_TEXT } from './figure-size';
import { boxAround, drawLabel, LABEL_HEIGHT } from './vector-labels';

/** The width of a value's row, as a multiple of the size of its text. */
const VALUE_WIDTH = 6.2;

/** Lays the momenta tip to tail, and returns the corners from zero to their total. */
const chainOf = (balls: Ball[]): Point[] =>
  balls.reduce(
    (chain, { mass, vx, vy }, index) => [
      ...chain,
      { x: chain[index].x + mass * vx, y: chain[index].y + mass * vy },
    ],
    [{ x: 0, y: 0 }],
  );

/**
 * Writes the size of each momentum and of their total, in rows at the left of a wide box or at the foot of a narrow one.
 * Returns the room that is left for the arrows.
 */
function drawValues(
  layer: Layer,
  box: Box,
  balls: Ball[],
  isPlane: boolean,
  figureSize: number,
): Box {
  const valueOf = ({ x, y }: Point) => figure(isPlane ? length(x, y) : x, 2);
  const texts = [
    ...balls.map((ball, index) => ({
      symbol: 'p',
      name: NAMES[index],
      value: valueOf(momentumOf([ball])),
    })),
    { symbol: 'Σp', value: valueOf(momentumOf(balls)) },
  ];
  const isBeside = box.width > 1.3 * box.height;
  const height = isBeside
    ? box.height
    : Math.min(0.5 * box.height, texts.length * LABEL_HEIGHT * figureSize);
  const row = height / texts.length;
  const size = Math.floor(
    Math.min(figureSize, row / 1.05, (isBeside ? 0.5 * box.width : box.width) / VALUE_WIDTH),
  );
  // The table has the same values, so they are left out where they would be too small.
  if (size < SMALLEST_TEXT) return box;
  texts.forEach((text, index) => {
    const label = drawLabel(layer, text, size);
    label.moveTo({
      x: box.x + 2,
      y: box.y + box.height - height + (index + 0.5) * row - label.height / 2,
    });
  });
  const width = VALUE_WIDTH * size;
  return isBeside
    ? { ...box, x: box.x + width, width: box.width - width }
    : { ...box, height: box.height - height };
}

/**
 * The whole run has one scale, so that the student can see that the total stays the same. On a line, each arrow has a
 * lane of its own.
 */
export function drawMomenta(
  layer: Layer,
  { diagram, figureSize, lineWidth }: CollisionLayout,
  run: Run,
  balls: Ball[],
  isPlane: boolean,
): void {
  const { ink, faint, card, line } = palette.value;
  const minor = Math.max(12, MINOR * figureSize);
  layer.box(diagram, 0, { fill: card, stroke: line, width: 1 });
  const rest = drawValues(layer, inset(diagram, 2), balls, isPlane, figureSize);
  const caption = 1.4 * minor;
  const title = rest.width > 16 * minor ? t(say('balls.tipToTail')) : 'p';
  layer.text(
    `${title} (kg·m/s)`,
    { x: rest.x + rest.width / 2, y: rest.y + caption / 2 },
    minor,
    faint,
    rest.width - 8,
  );
  const box = { ...rest, y: rest.y + caption, height: rest.height - caption };
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const chain = chainOf(balls);
  const chains = [0, ...run.collisions.map(({ step }) => step)].map((step) =>
    chainOf(run.moments[step]),
  );
  // A wall changes the total, so with walls each moment is centred by itself.
  const hasWall = run.collisions.some((collision) => collision.hasWall);
  const outlines = (hasWall ? chains : [chains.flat()]).map(boxAround);
  const shown = hasWall ? boxAround(chain) : outlines[0];
  const room = {
    width: Math.max(10, box.width - 3 * minor),
    height: Math.max(10, box.height - 1.6 * minor),
  };
  const scale = Math.min(
    16 * figureSize,
    ...outlines.flatMap(({ width, height }) => [room.width / width, room.height / height]),
  );
  const lane = isPlane ? 0 : Math.min(2 * minor, box.height / (balls.length + 1));
  const place = ({ x, y }: Point, row: number): Point => ({
    x: middle.x + (x - shown.x - shown.width / 2) * scale,
    y: middle.y - (y - shown.y - shown.height / 2) * scale + (row - balls.length / 2) * lane,
  });
  const arrow = (from: Point, to: Point, stroke: string, name: string, side: number) => {
    const span = distance(from, to);
    if (span > 2)
      layer.arrow(from, to, { stroke, width: isPlane && side < 0 ? 2 * lineWidth : lineWidth });
    else layer.disc(from, lineWidth, { fill: stroke });
    const [ux, uy] = span > 2 ? [(to.x - from.x) / span, (to.y - from.y) / span] : [1, 0];
    const at = isPlane
      ? { x: (from.x + to.x) / 2 + minor * side * uy, y: (from.y + to.y) / 2 - minor * side * ux }
      : { x: Math.min(from.x, to.x) - 0.85 * minor, y: from.y };
    layer.text(name, at, minor, ink);
  };
  balls.forEach((_, ball) => {
    const tip = chain[ball + 1];
    if (!isPlane) layer.line([place(tip, ball), place(tip, ball + 1)], { stroke: faint, width: 1 });
  });
  arrow(place(chain[0], balls.length), place(chain[balls.length], balls.length), ink, 'Σ', -1);
  balls.forEach((_, ball) =>
    arrow(
      place(chain[ball], ball),
      place(chain[ball + 1], ball),
      colourOfBall(ball, palette.value),
      NAMES[ball],
      1,
    ),
  );
}
