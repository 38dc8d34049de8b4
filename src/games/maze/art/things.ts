// Paints the things in the journey's levels, each in a square of 100 units.
import { blend } from '../../../core/colours';
import {
  paintBox,
  paintDisc,
  paintLine,
  paintText,
  square,
  type Brush,
} from '../../../platform/brush';
import { flat, line, paintDrawing, rod, solid } from '../../../platform/scenery/drawing';
import type { Palette } from '../../../platform/theme';
import { SYMBOLS } from '../rules/journey/level';

export const THINGS = Object.values(SYMBOLS).join('');

const MIDDLE = { x: 50, y: 50 };
const PEN = { stroke: '#1e2b52', width: 5 };
const WOOD = '#c98f52';

/** The two keys differ in the shape of their head as well as in colour, and each door shows its key's shape. */
function paintKeyShape(
  brush: Brush,
  isRound: boolean,
  x: number,
  y: number,
  radius: number,
  fill: string,
): void {
  if (isRound) paintDisc(brush, { x, y }, radius, { fill, ...PEN });
  else paintBox(brush, square(x - radius, y - radius, 2 * radius), 3, { fill, ...PEN });
}

const metalOf = (isRound: boolean, { crayons }: Palette) => crayons[isRound ? 2 : 4];

function paintKey(brush: Brush, isRound: boolean, colours: Palette): void {
  const fill = metalOf(isRound, colours);
  for (const look of [
    { stroke: PEN.stroke, width: 17 },
    { stroke: fill, width: 8 },
  ])
    for (const points of [
      [42, 42, 80, 80],
      [80, 80, 70, 90],
      [66, 66, 57, 75],
    ])
      paintLine(brush, points, look);
  paintKeyShape(brush, isRound, 33, 33, isRound ? 22 : 19, fill);
  paintKeyShape(brush, isRound, 33, 33, 7, colours.card);
}

function paintDoor(brush: Brush, isRound: boolean, colours: Palette): void {
  paintBox(brush, square(4, 4, 92), [34, 34, 6, 6], { fill: metalOf(isRound, colours), ...PEN });
  for (const x of [26, 74]) paintLine(brush, [x, 18, x, 92], { ...PEN, width: 3, alpha: 0.35 });
  paintKeyShape(brush, isRound, 50, 48, isRound ? 15 : 13, '#1e2b52');
  paintLine(brush, [50, 56, 50, 76], { ...PEN, width: 11 });
}

function paintGate(brush: Brush, direction: number, { crayons, card }: Palette): void {
  paintBox(brush, square(4, 4, 92), 16, { fill: blend(card, crayons[3], 0.3) });
  brush.translate(50, 50);
  brush.rotate((-direction * Math.PI) / 2);
  for (const y of [-26, 2])
    for (const look of [
      { stroke: PEN.stroke, width: 17 },
      { stroke: crayons[3], width: 9 },
    ])
      paintLine(brush, [-25, y, 0, y + 24, 25, y], look);
}

function paintIce(brush: Brush, { dark }: Palette): void {
  paintBox(brush, square(1, 1, 98), 8, { fill: dark ? '#27506b' : '#cdeefa' });
  for (const points of [
    [20, 48, 46, 22],
    [30, 62, 40, 52],
    [62, 80, 80, 62],
  ])
    paintLine(brush, points, { stroke: '#ffffff', width: 5, alpha: dark ? 0.4 : 0.9 });
}

function paintBridge(brush: Brush): void {
  paintDrawing(brush, [
    flat('M8 70h84v26H8z', '#10182055'),
    solid('M0 66q50-22 100 0v26H84q-4-22-34-22T16 92H0z', '#b5654a', 4),
    solid('M0 24q50-22 100 0v46Q50 48 0 70z', WOOD, 4),
    line('M17 18v45M33 14v46M50 13v46M67 14v46M83 18v45', '#1e2b5266'),
    ...rod('M4 18q46-22 92 0M4 64q46-22 92 0', '#fffdf6', 3),
  ]);
}

function paintPortal(brush: Brush, symbol: string, { crayons }: Palette): void {
  const fill = crayons[symbol === SYMBOLS.portals[0] ? 5 : 0];
  paintDisc(brush, MIDDLE, 43, { fill, ...PEN });
  const spiral = Array.from({ length: 40 }, (_, part) => [
    50 + (14 + part * 0.55) * Math.cos(part / 3.4),
    50 + (14 + part * 0.55) * Math.sin(part / 3.4),
  ]);
  paintLine(brush, spiral.flat(), { stroke: '#ffffff', width: 4, alpha: 0.7 });
  paintDisc(brush, MIDDLE, 19, { fill: PEN.stroke });
  paintText(brush, symbol, MIDDLE, 30, '#ffffff');
}

function paintLantern(brush: Brush, { crayons }: Palette): void {
  paintDisc(brush, { x: 50, y: 52 }, 47, { fill: crayons[2], alpha: 0.4 });
  paintDisc(brush, { x: 50, y: 22 }, 11, PEN);
  paintBox(brush, { x: 30, y: 34, width: 40, height: 46 }, 12, { fill: '#fdeaa8', ...PEN });
  for (const y of [27, 78])
    paintBox(brush, { x: 29, y, width: 42, height: 10 }, 4, { fill: crayons[0], ...PEN, width: 4 });
  paintLine(brush, [50, 46, 58, 62, 50, 70, 42, 62, 50, 46], {
    fill: crayons[1],
    stroke: crayons[1],
    width: 4,
  });
}

function paintGuard(brush: Brush, { crayons }: Palette): void {
  paintBox(brush, { x: 14, y: 26, width: 72, height: 68 }, [30, 30, 14, 14], {
    fill: crayons[5],
    ...PEN,
  });
  paintBox(brush, { x: 12, y: 14, width: 76, height: 26 }, [30, 30, 4, 4], {
    fill: '#aab6c9',
    ...PEN,
  });
  paintLine(brush, [50, 14, 50, 5, 62, 6], { stroke: crayons[0], width: 8 });
  for (const side of [-1, 1]) {
    paintDisc(brush, { x: 50 + 16 * side, y: 58 }, 10, { fill: '#ffffff' });
    paintDisc(brush, { x: 50 + 14 * side, y: 60 }, 5, { fill: PEN.stroke });
    paintLine(brush, [50 + 28 * side, 45, 50 + 6 * side, 53], PEN);
  }
  paintLine(brush, [38, 81, 50, 77, 62, 81], PEN);
}

export function paintThing(brush: Brush, symbol: string, colours: Palette): void {
  brush.save();
  if (SYMBOLS.keys.includes(symbol)) paintKey(brush, symbol === SYMBOLS.keys[0], colours);
  else if (SYMBOLS.doors.includes(symbol)) paintDoor(brush, symbol === SYMBOLS.doors[0], colours);
  else if (SYMBOLS.gates.includes(symbol)) paintGate(brush, SYMBOLS.gates.indexOf(symbol), colours);
  else if (SYMBOLS.portals.includes(symbol)) paintPortal(brush, symbol, colours);
  else if (symbol === SYMBOLS.ice) paintIce(brush, colours);
  else if (symbol === SYMBOLS.bridge) paintBridge(brush);
  else if (symbol === SYMBOLS.lantern) paintLantern(brush, colours);
  else paintGuard(brush, colours);
  brush.restore();
}
