import { distance, type Box, type Point } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import { colourOfBall } from '../art/lab-colours';
import type { Run } from '../rules/collisions/run';
import { NAMES, type Ball } from '../rules/collisions/set-up';

/** These sizes are in CSS pixels. */
const CAPTION = 22;
const PADDING = 20;
const WIDEST_LANE = 26;

/** Lays the momenta tip to tail, and returns the corners from zero to their total. */
const chainOf = (balls: Ball[]): Point[] =>
  balls.reduce(
    (chain, { mass, vx, vy }, index) => [
      ...chain,
      { x: chain[index].x + mass * vx, y: chain[index].y + mass * vy },
    ],
    [{ x: 0, y: 0 }],
  );

function outlineOf(corners: Point[]): Box {
  const xs = corners.map(({ x }) => x);
  const ys = corners.map(({ y }) => y);
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/**
 * The whole run has one scale, so that the student can see that the total stays the same. On a line, each arrow has a
 * lane of its own.
 */
export function drawMomenta(
  layer: Layer,
  box: Box,
  run: Run,
  balls: Ball[],
  isPlane: boolean,
): void {
  const { ink, faint, card, line } = palette.value;
  const isSmall = Math.min(box.width, 2 * box.height) < 150;
  const caption = isSmall ? 0 : CAPTION;
  const padding = isSmall ? 12 : PADDING;
  const middle = { x: box.x + box.width / 2, y: box.y + (box.height + caption) / 2 };
  layer.box(box, 0, { fill: card, stroke: line, width: 1 });
  if (isSmall) layer.text('p', { x: box.x + 9, y: box.y + 9 }, 13, faint);
  else
    layer.text(
      t(say('balls.tipToTail')),
      { x: middle.x, y: box.y + CAPTION / 2 + 2 },
      14,
      faint,
      box.width - 8,
    );
  const chain = chainOf(balls);
  const chains = [0, ...run.collisions.map(({ step }) => step)].map((step) =>
    chainOf(run.moments[step]),
  );
  // A wall changes the total, so with walls each moment is centred by itself.
  const hasWall = run.collisions.some((collision) => collision.hasWall);
  const outlines = (hasWall ? chains : [chains.flat()]).map(outlineOf);
  const shown = hasWall ? outlineOf(chain) : outlines[0];
  const room = {
    width: Math.max(10, box.width - 2 * padding),
    height: Math.max(10, box.height - caption - padding),
  };
  const scale = Math.min(
    240,
    ...outlines.flatMap(({ width, height }) => [room.width / width, room.height / height]),
  );
  const lane = isPlane ? 0 : Math.min(WIDEST_LANE, room.height / balls.length);
  const place = ({ x, y }: Point, row: number): Point => ({
    x: middle.x + (x - shown.x - shown.width / 2) * scale,
    y: middle.y - (y - shown.y - shown.height / 2) * scale + (row - balls.length / 2) * lane,
  });
  const arrow = (from: Point, to: Point, stroke: string, name: string, side: number) => {
    const span = distance(from, to);
    if (span > 2) layer.arrow(from, to, { stroke, width: isPlane && side < 0 ? 6 : 3 });
    else layer.disc(from, 3, { fill: stroke });
    const [ux, uy] = span > 2 ? [(to.x - from.x) / span, (to.y - from.y) / span] : [1, 0];
    const at = isPlane
      ? { x: (from.x + to.x) / 2 + 12 * side * uy, y: (from.y + to.y) / 2 - 12 * side * ux }
      : { x: Math.min(from.x, to.x) - 11, y: from.y };
    layer.text(name, at, 13, ink);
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
