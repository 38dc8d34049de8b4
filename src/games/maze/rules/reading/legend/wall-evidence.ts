// Finds evidence in a grid's shape for which glyph is the wall.
import { mostCommon } from '../../../../../core/text/text';
import { borderOf } from '../../gaps';
import { EXERCISE, isUsualFloor, isUsualWall, PAIRED } from '../conventions';
import type { Grid, Glyph } from '../grid';

/** In a large grid, this many cells are enough to tell whether a glyph forms corridors. */
const SAMPLE_CELLS = 200_000;

/** Finds the glyph that surrounds the grid, apart from a few gaps. */
export function frameOf(grid: Grid): { glyph: Glyph; gaps: number } | undefined {
  const border = borderOf(grid).map((cell) => grid.cells[cell]);
  const index = mostCommon(border);
  const gaps = border.filter((each) => each !== index).length;
  const isFrame = border.length > 0 && gaps <= Math.max(2, border.length / 8);
  return isFrame ? { glyph: grid.glyphs[index], gaps } : undefined;
}

/** Whether a glyph surrounds the grid completely, apart from marks that occur once. */
export const isClosedBy = (glyph: Glyph, grid: Grid) =>
  borderOf(grid).every((cell) => {
    const other = grid.glyphs[grid.cells[cell]];
    return other === glyph || other.count === 1;
  });

/**
 * Whether this wall leaves enough open cells, joined into corridors. If it is really the floor of a field, what it
 * leaves are scattered obstacles.
 */
function leavesCorridors({ width, height, cells, glyphs }: Grid, wall: Glyph): boolean {
  const index = glyphs.indexOf(wall);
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
 * Returns the glyphs that a grid mostly consists of, the most common first: the top two, and any that come close to the
 * second. A glyph that occurs only once is left out as a likely mark, unless it has a usual meaning.
 */
export function mainGlyphs(glyphs: Glyph[]): Glyph[] {
  return [...glyphs]
    .sort((a, b) => b.count - a.count)
    .filter(({ symbol, count }) => count > 1 || isUsualFloor(symbol) || /^[1#█]$/.test(symbol))
    .filter(({ count }, index, all) => index < 2 || (count > 2 && 4 * count >= all[1].count));
}

const countOf = ({ glyphs }: Grid, symbols: string) =>
  glyphs.reduce((sum, { symbol, count }) => sum + (symbols.includes(symbol) ? count : 0), 0);

/** Whether a grid is in the exercise's own format, where X is the wall, and O, 0 and the 1 of a solution are open. */
export function isExercise(grid: Grid): boolean {
  const [crosses, rings, zeros, ones] = ['Xx', 'Oo', '0', '1'].map((each) => countOf(grid, each));
  const isDigits = crosses * 20 < ones && rings * 20 < zeros;
  const unusual = grid.glyphs.filter(({ symbol }) => !EXERCISE.includes(symbol));
  // In a grid of digits, one or two letters are marks if the digits form a frame, or if there is one other mark.
  const isMarked =
    zeros > 1 &&
    ((crosses + rings <= 2 && frameOf(grid)?.glyph.symbol === '1') ||
      (crosses + rings === 1 && ones > 1 && unusual.length === 1));
  return (
    grid.kind === 'cells' &&
    crosses + rings > 0 &&
    !(isDigits || isMarked) &&
    mainGlyphs(grid.glyphs)
      .slice(0, 2)
      .every(
        ({ symbol, count }) =>
          EXERCISE.includes(symbol) || (count === 2 && PAIRED.includes(symbol)),
      )
  );
}

/** Finds a glyph that is used only for the frame, while two other glyphs make the maze inside it. */
export function frameOnlyGlyph(grid: Grid): Glyph | undefined {
  const frame = frameOf(grid);
  if (!frame || frame.glyph.count !== borderOf(grid).length - frame.gaps) return undefined;
  const inner = mainGlyphs(grid.glyphs.filter((glyph) => glyph !== frame.glyph));
  return !isUsualFloor(frame.glyph.symbol) && inner.at(1) && inner[1].count > 2
    ? frame.glyph
    : undefined;
}

/** Returns the frame's glyph, unless that could just as well be the floor of a field with obstacles. */
export function framingWall(grid: Grid, main: Glyph[]): Glyph | undefined {
  const frame = frameOf(grid);
  if (!frame || frame.glyph.symbol === ' ') return undefined;
  const { glyph, gaps } = frame;
  const isFloor = isUsualFloor(glyph.symbol);
  if (isFloor && main.some(({ symbol }) => isUsualWall(symbol))) return undefined;
  const { width, cells, glyphs } = grid;
  const hasCorners = [0, width - 1, -width, -1].every(
    (corner) => glyphs[cells.at(corner) ?? 0] === glyph,
  );
  const hasTwoDoors =
    gaps === 2 &&
    hasCorners &&
    cells.length - glyph.count - gaps >= 0.4 * (width - 2) * (grid.height - 2);
  if (((hasCorners && isClosedBy(glyph, grid)) || hasTwoDoors) && !isFloor) return glyph;
  const isLargeEnough = gaps === 0 || Math.min(grid.width, grid.height) >= 5;
  return isLargeEnough && leavesCorridors(grid, glyph) ? glyph : undefined;
}

/** Finds the strokes that always lead from one room to the next, between two walls. These are passages, not walls. */
export function linksIn({ glyphs, cells, width }: Grid, wall: Glyph): Glyph[] {
  const isWall = (cell: number) => glyphs[cells[cell]] === wall;
  return glyphs.filter(({ symbol, cell: first }, index) => {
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
