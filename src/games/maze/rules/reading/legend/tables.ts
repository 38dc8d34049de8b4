// Recognises files that look like a grid, although their symbols are not walls and floor. Examples are a bit mask of
// walls for each room, a table with one room in each row, a list of positions, and a graph.
import { range } from '../../../../../core/geometry';
import { isBlank, isDigits, isUsualFloor, isUsualWall } from '../conventions';
import type { Grid } from '../grid';
import { MOST_MAIN_GLYPHS } from './legends';
import { frameOf, mainGlyphs } from './wall-evidence';

/** A file with more columns than this is not taken for a list. */
const WIDEST_LIST = 6;

const symbolAt = ({ glyphs, cells, width }: Grid, x: number, y: number) =>
  glyphs[cells[y * width + x]].symbol;

/** A maze consists mostly of two or three symbols, while bit masks of walls need many. */
function hasManyCodes({ glyphs, cells }: Grid): boolean {
  const main = mainGlyphs(glyphs);
  const share = main.slice(0, 2).reduce((sum, { count }) => sum + count, 0) / cells.length;
  return main.length > MOST_MAIN_GLYPHS || (glyphs.length > 4 && share < 0.6);
}

/** Whether the first one or two columns give each row a name of its own. */
function hasRowNames(grid: Grid): boolean {
  const names = range(grid.height).map((y) => `${symbolAt(grid, 0, y)} ${symbolAt(grid, 1, y)}`);
  return grid.height > 5 && new Set(names).size === grid.height;
}

/** Whether the grid is symmetric with zeros on its diagonal, as the matrix of a graph is. */
function isAdjacencyMatrix(grid: Grid): boolean {
  const nodes = range(grid.height);
  return (
    grid.width === grid.height &&
    grid.width > 5 &&
    nodes.every(
      (y) =>
        symbolAt(grid, y, y) === '0' &&
        nodes.some((x) => symbolAt(grid, x, y) !== '0') &&
        nodes.every((x) => symbolAt(grid, x, y) === symbolAt(grid, y, x)),
    )
  );
}

export function mayBeTable(grid: Grid): boolean {
  const { kind, width, height, glyphs } = grid;
  if (kind === 'picture') return false;
  const areNumbers = glyphs.every(
    ({ symbol }) => isDigits(symbol) || /^(true|false)$/i.test(symbol),
  );
  // A single line is a list of numbers or, if it is long, a maze whose rows have been run together.
  if (Math.min(width, height) === 1) return areNumbers || width * height >= 25;
  const frame = frameOf(grid);
  if (kind !== 'cells' || (frame && !isUsualFloor(frame.glyph.symbol))) return false;
  if (mainGlyphs(glyphs).some(({ symbol }) => isUsualWall(symbol) || isBlank(symbol))) return false;
  if (hasManyCodes(grid)) return true;
  if (!areNumbers) return false;
  const isList = width <= WIDEST_LIST && height > 2 * width + 2;
  return (
    isList ||
    (grid.directionsLine !== undefined && width <= WIDEST_LIST + 2) ||
    hasRowNames(grid) ||
    isAdjacencyMatrix(grid)
  );
}
