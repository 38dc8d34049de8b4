import { inset, range, type Box, type Point } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { paintBox, paintDisc, paintLine, type Brush } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { isBox, isRound, type BoxItem, type Layout, type RoundItem } from '../rules/layout';
import { paintWall } from './wall';

const TONES = {
  light: {
    sand: ['#f3dfa2', '#b8923a'],
    ice: ['#d9f1fb', '#6fb6d6'],
    thorns: ['#e6cfd6', '#8a2c4d'],
    pond: ['#6cb8ec', '#1f5f9c'],
    centre: ['#fffdf6', '#8a3fc9'],
    bumper: ['#f2913d', '#7a3a08'],
  },
  dark: {
    sand: ['#85733f', '#e0c77a'],
    ice: ['#4c7887', '#c4ecfa'],
    thorns: ['#553440', '#f0a0bc'],
    pond: ['#2f7cc0', '#b5dcfa'],
    centre: ['#253833', '#cf9dff'],
    bumper: ['#e8852f', '#ffe0b8'],
  },
};

export const tonesOf = (kind: keyof typeof TONES.light) =>
  TONES[palette.value.dark ? 'dark' : 'light'][kind];

/** Marks strewn over a box, the same every time. */
function strew(brush: Brush, box: Box, pitch: number, mark: (at: Point) => void): void {
  const random = Random.seeded(box.x + box.y);
  brush.save();
  brush.clip();
  for (
    let y = Math.max(box.y, -240) + pitch / 2;
    y < Math.min(box.y + box.height, 240);
    y += pitch
  ) {
    for (
      let x = Math.max(box.x, -320) + pitch / 2;
      x < Math.min(box.x + box.width, 320);
      x += pitch
    ) {
      mark({ x: x + random.between(-0.3, 0.3) * pitch, y: y + random.between(-0.3, 0.3) * pitch });
    }
  }
  brush.restore();
}

function paintBoxItem(brush: Brush, item: BoxItem): void {
  if (item.kind === 'wall') return paintWall(brush, item);
  const [fill, stroke] = tonesOf(item.kind);
  if (item.kind === 'centre') {
    paintWall(brush, item, stroke);
    const middle = { x: item.x + item.width / 2, y: item.y + item.height / 2 };
    paintDisc(brush, middle, 10, { fill, stroke, width: 3 });
    return paintDisc(brush, middle, 3.5, { fill: stroke });
  }
  paintBox(brush, inset(item, 0.75), 7, { fill, stroke, width: 1.5 });
  if (item.kind === 'sand')
    strew(brush, item, 13, (at) => paintDisc(brush, at, 1.2, { fill: stroke }));
  else if (item.kind === 'ice')
    strew(brush, item, 44, ({ x, y }) =>
      [0, 7].forEach((shift) =>
        paintLine(brush, [x - 9 + shift, y - 9, x + 9, y + 9 - shift], { stroke, width: 1.5 }),
      ),
    );
  else
    strew(brush, item, 24, ({ x, y }) =>
      [
        [8, 3],
        [3, -8],
        [-6, 6],
      ].forEach(([dx, dy]) => paintLine(brush, [x - dx, y - dy, x + dx, y + dy], { stroke })),
    );
}

function paintRoundItem(brush: Brush, item: RoundItem): void {
  const { kind, radius, x, y } = item;
  if (kind !== 'pond' && kind !== 'bumper') return;
  const [fill, stroke] = tonesOf(kind);
  paintDisc(brush, item, radius - 1, { fill, stroke, width: 3 });
  if (kind === 'bumper') {
    paintDisc(brush, item, radius * 0.68, { stroke: '#fffdf6', width: radius * 0.16 });
    return paintDisc(brush, item, radius * 0.3, { fill: '#fffdf6' });
  }
  for (const [dx, dy] of [
    [-0.25, 0.3],
    [0.2, -0.05],
    [-0.15, -0.42],
  ]) {
    paintLine(
      brush,
      range(9).flatMap((step) => [
        x + radius * (dx + (step - 4) * 0.07),
        y + radius * (dy + 0.05 * Math.sin(step * 1.57)),
      ]),
      { stroke: '#ffffff', alpha: 0.75 },
    );
  }
  paintDisc(brush, { x: x + radius * 0.45, y: y + radius * 0.45 }, radius * 0.17, {
    fill: '#58b869',
    stroke: '#1f7340',
    width: 1.5,
  });
}

/** Everything but the turtles, in table units: the ground first, and what stands on it after. */
export function paintLayout(brush: Brush, layout: Layout): void {
  const boxes = layout.filter(isBox);
  const isSolid = ({ kind }: BoxItem) => kind === 'wall' || kind === 'centre';
  boxes.filter((item) => !isSolid(item)).forEach((item) => paintBoxItem(brush, item));
  layout.filter(isRound).forEach((item) => paintRoundItem(brush, item));
  boxes.filter(isSolid).forEach((item) => paintBoxItem(brush, item));
  if (boxes.some(({ kind }) => kind === 'centre'))
    paintDisc(brush, { x: 0, y: 0 }, 5, { stroke: tonesOf('centre')[1], width: 2.5 });
}
