// What a grid's shape tells of its walls.
import { commonest } from '../../../../core/text/text';
import { borderOf } from '../gaps';
import { EXERCISE, isUsualFloor, isUsualWall, PAIRED } from './customs';
import type { Grid, Sign } from './grid';

/** Of a large grid, so many cells tell whether a sign makes corridors. */
const SAMPLE_CELLS = 200_000;

/** The sign that lies all round, but for a few gaps. */
export function frameOf(grid: Grid): { sign: Sign; gaps: number } | undefined {
  const border = borderOf(grid).map((cell) => grid.cells[cell]);
  const index = commonest(border);
  const gaps = border.filter((each) => each !== index).length;
  const isFrame = border.length > 0 && gaps <= Math.max(2, border.length / 8);
  return isFrame ? { sign: grid.signs[index], gaps } : undefined;
}

/** Whether a sign lies all round, but for marks. */
export const isClosedBy = (sign: Sign, grid: Grid) =>
  borderOf(grid).every((cell) => {
    const other = grid.signs[grid.cells[cell]];
    return other === sign || other.count === 1;
  });

/** Whether the other cells join up into corridors, as scattered obstacles on a field do not. */
function leavesCorridors({ width, height, cells, signs }: Grid, wall: Sign): boolean {
  const index = signs.indexOf(wall);
  const end = Math.min(cells.length - width, SAMPLE_CELLS);
  let open = 0;
  let joins = 0;
  for (let cell = 0; cell < end; cell++) {
    if (cells[cell] === index) continue;
    open++;
    joins += Number(cells[cell + 1] !== index) + Number(cells[cell + width] !== index);
  }
  const inside = (end * (width - 2) * (height - 2)) / cells.length;
  return joins >= 0.7 * open && open >= 0.25 * inside;
}

/**
 * The signs that a grid is mostly made of, the commonest first: two, and any that come close to the second.
 * One that stands only once is more likely a mark, unless it has a usual meaning.
 */
export function mainSigns(signs: Sign[]): Sign[] {
  return [...signs]
    .sort((a, b) => b.count - a.count)
    .filter(({ symbol, count }) => count > 1 || isUsualFloor(symbol) || /^[1#█]$/.test(symbol))
    .filter(({ count }, index, all) => index < 2 || (count > 2 && 4 * count >= all[1].count));
}

const countOf = ({ signs }: Grid, symbols: string) =>
  signs.reduce((sum, { symbol, count }) => sum + (symbols.includes(symbol) ? count : 0), 0);

/** The exercise's own format: X is the wall, and O, 0 and the 1 of a solution are open. */
export function isExercise(grid: Grid): boolean {
  const [crosses, rings, zeros, ones] = ['Xx', 'Oo', '0', '1'].map((each) => countOf(grid, each));
  const isDigits = crosses * 20 < ones && rings * 20 < zeros;
  const strangers = grid.signs.filter(({ symbol }) => !EXERCISE.includes(symbol));
  // Among digits, a letter or two are marks if the digits make a frame, or if they have a partner.
  const isMarked =
    zeros > 1 &&
    ((crosses + rings <= 2 && frameOf(grid)?.sign.symbol === '1') ||
      (crosses + rings === 1 && ones > 1 && strangers.length === 1));
  return (
    grid.kind === 'cells' &&
    crosses + rings > 0 &&
    !(isDigits || isMarked) &&
    mainSigns(grid.signs)
      .slice(0, 2)
      .every(
        ({ symbol, count }) =>
          EXERCISE.includes(symbol) || (count === 2 && PAIRED.includes(symbol)),
      )
  );
}

/** The sign of a frame that stands nowhere inside it, where two other signs make the maze. */
export function rimOf(grid: Grid): Sign | undefined {
  const frame = frameOf(grid);
  if (!frame || frame.sign.count !== borderOf(grid).length - frame.gaps) return undefined;
  const inner = mainSigns(grid.signs.filter((sign) => sign !== frame.sign));
  return !isUsualFloor(frame.sign.symbol) && inner.at(1) && inner[1].count > 2
    ? frame.sign
    : undefined;
}

/** The sign of a frame, unless it may as well be the floor of a field with obstacles. */
export function framingWall(grid: Grid, main: Sign[]): Sign | undefined {
  const frame = frameOf(grid);
  if (!frame || frame.sign.symbol === ' ') return undefined;
  const { sign, gaps } = frame;
  const isFloor = isUsualFloor(sign.symbol);
  if (isFloor && main.some(({ symbol }) => isUsualWall(symbol))) return undefined;
  const { width, cells, signs } = grid;
  const hasCorners = [0, width - 1, -width, -1].every(
    (corner) => signs[cells.at(corner) ?? 0] === sign,
  );
  const hasTwoDoors =
    gaps === 2 &&
    hasCorners &&
    cells.length - sign.count - gaps >= 0.4 * (width - 2) * (grid.height - 2);
  if (((hasCorners && isClosedBy(sign, grid)) || hasTwoDoors) && !isFloor) return sign;
  const isLargeEnough = gaps === 0 || Math.min(grid.width, grid.height) >= 5;
  return isLargeEnough && leavesCorridors(grid, sign) ? sign : undefined;
}

/** The strokes that always run from one room to the next, between two walls. They join the rooms. */
export function linksIn({ signs, cells, width }: Grid, wall: Sign): Sign[] {
  const isWall = (cell: number) => signs[cells[cell]] === wall;
  return signs.filter(({ symbol, cell: first }, index) => {
    if (symbol !== '-' && symbol !== '|') return false;
    const along = symbol === '-' ? 1 : width;
    const across = width + 1 - along;
    for (let cell = first; cell >= 0; cell = cells.indexOf(index, cell + 1)) {
      const isBetweenWalls = isWall(cell - across) && isWall(cell + across);
      if (!isBetweenWalls || isWall(cell - along) || isWall(cell + along)) return false;
    }
    return true;
  });
}
