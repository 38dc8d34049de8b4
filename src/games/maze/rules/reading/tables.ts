// Files that look like a grid, but whose symbols are not each a wall or a floor: the walls of a room in
// one number, a room a row, a list of places, or a graph.
import { range } from '../../../../core/geometry';
import { isBlank, isDigits, isUsualFloor, isUsualWall } from './customs';
import type { Grid } from './grid';
import { MOST_MAIN_SIGNS } from './keys';
import { frameOf, mainSigns } from './walls';

/** A list has this many columns at most. */
const WIDEST_LIST = 6;

const symbolAt = ({ signs, cells, width }: Grid, x: number, y: number) =>
  signs[cells[y * width + x]].symbol;

/** A maze is mostly two or three symbols, and codes for walls are many. */
function hasManyCodes({ signs, cells }: Grid): boolean {
  const main = mainSigns(signs);
  const share = main.slice(0, 2).reduce((sum, { count }) => sum + count, 0) / cells.length;
  return main.length > MOST_MAIN_SIGNS || (signs.length > 4 && share < 0.6);
}

/** Whether the first one or two columns give each row a name of its own. */
function hasRowNames(grid: Grid): boolean {
  const names = range(grid.height).map((y) => `${symbolAt(grid, 0, y)} ${symbolAt(grid, 1, y)}`);
  return grid.height > 5 && new Set(names).size === grid.height;
}

/** Whether each row lists the neighbours of a graph's node. */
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
  const { kind, width, height, signs } = grid;
  if (kind === 'picture') return false;
  const areNumbers = signs.every(
    ({ symbol }) => isDigits(symbol) || /^(true|false)$/i.test(symbol),
  );
  // A single line is a list of numbers or, if it is long, a maze whose rows have been run together.
  if (Math.min(width, height) === 1) return areNumbers || width * height >= 25;
  const frame = frameOf(grid);
  if (kind !== 'cells' || (frame && !isUsualFloor(frame.sign.symbol))) return false;
  if (mainSigns(signs).some(({ symbol }) => isUsualWall(symbol) || isBlank(symbol))) return false;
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
