// Paints the items that stand on the ground: walls, logs, bumpers, burrows, switches, gates and shells.
import { distance, inset, overlapOf, range, type Box } from '../../../core/geometry';
import { endsOf } from '../../../physics/bars';
import { paintBox, paintDisc, paintLine, type Brush } from '../../../platform/brush';
import { barOf, type BoxItem, type CircleItem } from '../rules/table/layout';
import { TABLE } from '../rules/table/table';
import { coloursOf, paintAt, paintClipped, paintPath, paintUpright, polar } from './marks';
import { paintWall } from './wall';

const STONE = { long: 34, tall: 17 };

/** Lets `paint` work as if the box's long side lay along x, with its centre at (0,0). */
function lengthwise(brush: Brush, box: Box, paint: (flat: Box) => void): void {
  const width = Math.max(box.width, box.height);
  const height = Math.min(box.width, box.height);
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  paintAt(brush, middle, box.width < box.height ? Math.PI / 2 : 0, () =>
    paint({ x: -width / 2, y: -height / 2, width, height }),
  );
}

export function paintStoneWall(brush: Brush, item: Box, isPlain: boolean): void {
  const [fill, stroke] = coloursOf('stone');
  const shown = overlapOf(item, inset(TABLE, -4));
  if (!shown) return;
  lengthwise(brush, shown, (flat) => {
    const line = Math.min(2.4, flat.height / 2);
    paintBox(brush, flat, 0, { fill });
    const rows = Math.max(1, Math.round(flat.height / STONE.tall));
    const columns = Math.ceil(flat.width / STONE.long) + 1;
    const height = flat.height / rows;
    paintClipped(brush, () => {
      for (const index of range(isPlain ? 0 : rows * columns)) {
        const row = Math.floor(index / columns);
        const x = flat.x + STONE.long * ((index % columns) - (row % 2 ? 0.5 : 0.1));
        const stone = {
          x: x + 1,
          y: flat.y + row * height + 1,
          width: STONE.long - 2,
          height: height - 2,
        };
        const shade = ['#ffffff38', '#00000012', '#ffffff14'][(index * 7 + row * row) % 3];
        paintBox(brush, stone, 4, { fill: shade, stroke: `${stroke}66`, width: 1 });
      }
    });
    paintBox(brush, inset(flat, line / 2), 1, { stroke, width: line });
  });
}

export function paintCentreWall(brush: Brush, item: Box): void {
  const [fill, stroke] = coloursOf('centre');
  const middle = { x: item.x + item.width / 2, y: item.y + item.height / 2 };
  paintWall(brush, item, stroke);
  paintDisc(brush, middle, 10, { fill, stroke, width: 3 });
  paintDisc(brush, middle, 3.5, { fill: stroke });
}

export function paintLog(brush: Brush, item: BoxItem): void {
  const bar = barOf(item);
  const [fill, stroke] = coloursOf('log');
  const [from, to] = endsOf(bar);
  const { radius } = bar;
  const long = distance(from, to);
  paintAt(brush, from, Math.atan2(to.y - from.y, to.x - from.x), () => {
    const box = { x: -radius, y: -radius, width: long + 2 * radius, height: 2 * radius };
    paintBox(brush, inset(box, 1), radius, { fill, stroke });
    // A log from a file can reach far beyond the table, where its grain would only cost time.
    const grainEnd = Math.min(long - 30, TABLE.width + TABLE.height);
    for (let x = 12, row = 0; x < grainEnd; x += 24, row++) {
      const y = [2.5, -2.5, 0.5][row % 3];
      paintLine(brush, [x, y, x + 20, y], { stroke, width: 1, alpha: 0.6 });
    }
    for (const x of [0, long])
      paintDisc(brush, { x, y: 0 }, 3.6, { fill: '#f2dcb0', stroke, width: 1 });
  });
}

/** A bumper is drawn as a toadstool seen from above. */
export function paintBumper(brush: Brush, item: CircleItem): void {
  const { radius } = item;
  const [fill, stroke] = coloursOf('bumper');
  paintDisc(brush, item, radius - 1, { fill, stroke, width: 2.6 });
  paintDisc(brush, item, 0.22 * radius, { fill: '#fffdf6' });
  for (const spot of range(6))
    paintDisc(
      brush,
      polar(item, 0.62 * radius, 0.4 + 1.047 * spot),
      (spot % 2 ? 0.13 : 0.18) * radius,
      { fill: '#fffdf6' },
    );
}

/** The two ends of a burrow show the same number of pebbles in the same colour, so that players can pair them. */
export function paintBurrow(brush: Brush, item: CircleItem, pair: number, colour: string): void {
  const { radius } = item;
  const [earth, dark] = coloursOf('burrow');
  const mound = range(29).map((step) =>
    polar(
      item,
      radius + 6 + 2 * Math.sin(0.673 * step + 1) + Math.sin(1.795 * step),
      0.2244 * step,
    ),
  );
  paintPath(brush, mound, { fill: earth, stroke: dark, width: 1.2 });
  for (const crumb of range(7))
    paintDisc(brush, polar(item, radius + 11 + (crumb % 3), 0.93 * crumb), 1.2 + (crumb % 2), {
      fill: earth,
    });
  paintDisc(brush, item, radius - 1.5, { fill: dark, stroke: colour, width: 3 });
  const count = (pair % 6) + 1;
  for (const pebble of range(count))
    paintDisc(
      brush,
      polar(item, count > 1 ? 0.36 * radius : 0, (2 * Math.PI * pebble) / count),
      3.6,
      { fill: colour },
    );
}

/** A switch is drawn as a stepping stone with a keyhole. */
export function paintSwitch(brush: Brush, item: CircleItem): void {
  const [fill, stroke] = coloursOf('gate');
  paintDisc(brush, item, item.radius - 1, { fill: coloursOf('stone')[0], stroke });
  paintDisc(brush, item, 0.72 * item.radius, { fill, stroke, width: 1.5 });
  paintUpright(brush, item, () => {
    paintDisc(brush, { x: 0, y: 3.5 }, 4.6, { fill: stroke });
    paintLine(brush, [0, 5, -4, -9, 4, -9], { fill: stroke });
  });
}

/** Paints the dashed outline that stays visible while a gate is open. */
export function paintGateway(brush: Brush, item: Box): void {
  const shown = overlapOf(item, inset(TABLE, -4));
  if (!shown) return;
  brush.setLineDash([5, 6]);
  paintBox(brush, inset(shown, 0.5), 2, { stroke: coloursOf('gate')[1], width: 1.2, alpha: 0.7 });
  brush.setLineDash([]);
}

export function paintGate(brush: Brush, item: Box): void {
  const [fill, stroke] = coloursOf('gate');
  lengthwise(brush, item, (flat) => {
    paintBox(brush, flat, 2, { fill });
    const panels = Math.max(1, Math.round(Math.min(flat.width, TABLE.width) / 30));
    const across = (side: number) =>
      range(panels + 1).flatMap((post) => [
        flat.x + (flat.width * post) / panels,
        side * (post % 2 ? 1 : -1) * flat.y,
      ]);
    paintClipped(brush, () =>
      [1, -1].forEach((side) => paintLine(brush, across(side), { stroke, width: 1.6 })),
    );
    paintBox(brush, inset(flat, Math.min(1, flat.height / 4)), 2, { stroke });
  });
}

/** Paints a scallop shell of radius 12 around (0,0), with y upwards. */
export function paintShell(brush: Brush): void {
  const [fill, stroke] = coloursOf('shell');
  const hinge = { x: 0, y: -8 };
  const rim = range(31).map((step) =>
    polar(hinge, 17 + 2 * Math.abs(Math.sin((step * Math.PI) / 6)), 0.78 + (1.58 * step) / 30),
  );
  paintBox(brush, { x: -5.5, y: -11, width: 11, height: 6 }, 1.5, { fill, stroke, width: 1.3 });
  paintPath(brush, [hinge, ...rim, hinge], { fill, stroke, width: 1.5 });
  for (const rib of [6, 12, 18, 24]) paintPath(brush, [hinge, rim[rib]], { stroke, width: 0.9 });
}
