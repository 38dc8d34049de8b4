import { distance, mix } from '../../../core/geometry';
import { paintBox, paintDisc, paintLine } from '../../../platform/brush';
import type { Preview } from '../../../platform/preview';
import { coloursIn, sceneryColours } from '../art/colours';
import { paintTurtle, STROKE_FRAMES } from '../art/turtle';

const ROUTE = [
  { x: 44, y: 78 },
  { x: 92, y: 20 },
  { x: 144, y: 62 },
  { x: 104, y: 100 },
  { x: 44, y: 78 },
];
const POND = { x: 135, y: 27 };
const TUFTS = [
  [22, 62],
  [26, 100],
  [68, 28],
  [70, 72],
  [66, 104],
  [122, 66],
  [138, 98],
];
const AIMING = 1.2;
const TRAVELLING = 3.6;

const legs = ROUTE.slice(1).map((to, index) => ({
  from: ROUTE[index],
  to,
  length: distance(ROUTE[index], to),
}));
const whole = legs.reduce((sum, leg) => sum + leg.length, 0);

export const preview: Preview = (brush, seconds, colours) => {
  const { ground, bank, mark } = sceneryColours('garden', colours);
  const [stone, mortar] = coloursIn('stone', colours);
  paintBox(brush, { x: 1, y: 4, width: 158, height: 112 }, 8, {
    fill: bank,
    stroke: colours.ink,
    width: 1.5,
  });
  paintBox(brush, { x: 7, y: 10, width: 146, height: 100 }, 1, {
    fill: ground,
    stroke: colours.ink,
    width: 1.2,
  });
  for (const [x, y] of TUFTS)
    paintLine(brush, [x - 3, y - 4, x, y, x, y - 5, x, y, x + 3, y - 4], {
      stroke: mark,
      width: 1,
    });
  const [water, shore] = coloursIn('pond', colours);
  paintDisc(brush, POND, 12, { fill: water, stroke: shore, width: 1.5 });
  paintDisc(brush, POND, 5.5, { stroke: '#ffffff', width: 1, alpha: 0.7 });
  for (const box of [
    { x: 16, y: 20, width: 34, height: 20 },
    { x: 86, y: 54, width: 26, height: 20 },
  ]) {
    paintBox(brush, box, 1, { fill: stone, stroke: mortar, width: 1.8 });
  }
  const time = (seconds + 3) % (AIMING + TRAVELLING);
  const aiming = time < AIMING;
  let left = aiming ? 0 : whole * (1 - (1 - (time - AIMING) / TRAVELLING) ** 1.6);
  const trail = [ROUTE[0].x, ROUTE[0].y];
  let heading = 0;
  for (const { from, to, length } of legs) {
    if (left < 0) break;
    const fraction = Math.min(1, left / length);
    trail.push(mix(from.x, to.x, fraction), mix(from.y, to.y, fraction));
    heading = Math.atan2(to.y - from.y, to.x - from.x);
    left -= length;
  }
  const [x, y] = trail.slice(-2);
  paintLine(brush, trail, { stroke: colours.accent, width: 1.5, alpha: 0.45 });
  if (aiming) {
    const pull = 14 + 18 * (time / AIMING);
    const hand = { x: x - pull * Math.cos(heading), y: y - pull * Math.sin(heading) };
    paintLine(brush, [x, y, hand.x, hand.y], { stroke: colours.bad });
    paintDisc(brush, hand, 3, { fill: colours.bad });
  }
  brush.translate(x, y);
  brush.rotate(heading);
  brush.scale(0.38, 0.38);
  brush.translate(-50, -50);
  paintTurtle(
    brush,
    aiming ? 'red' : 'green',
    aiming ? 0 : Math.floor(seconds * 14) % STROKE_FRAMES,
  );
};
