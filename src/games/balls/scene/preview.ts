import { paintBox } from '../../../platform/brush';
import type { Preview } from '../../../platform/preview';
import { BALL_ART } from './art';

const FLOOR = 112;
const BALLS = [
  { x: 27, radius: 18, jump: 58, period: 1.3 },
  { x: 62, radius: 14, jump: 44, period: 1.05 },
  { x: 97, radius: 17, jump: 64, period: 1.45 },
  { x: 134, radius: 15, jump: 50, period: 1.18 },
];

export const preview: Preview = (brush, seconds, colours) => {
  paintBox(brush, { x: 3, y: 7, width: 154, height: 106 }, 5, {
    fill: colours.paper,
    stroke: colours.ink,
  });
  [...BALL_ART.values()].slice(0, BALLS.length).forEach((image, index) => {
    const { x, radius, jump, period } = BALLS[index];
    const phase = (seconds / period) % 1;
    const height = 4 * jump * phase * (1 - phase);
    const squash = 1 - 0.16 * Math.max(0, 1 - height / 8);
    brush.save();
    brush.translate(x, FLOOR - radius * squash - height);
    brush.scale(1 / squash, squash);
    brush.rotate(seconds * (index % 2 ? 1.1 : -0.8));
    brush.drawImage(image, -radius, -radius, 2 * radius, 2 * radius);
    brush.restore();
  });
};
