// Claiming the ground that a wall closes off.
import { range, type Box, type Point } from '../../../../core/geometry';
import { ballsIn, cellAt, CLAIMED, FREE, isFree, type Field } from './field';

/** The free cells that are connected to a cell, found by a flood fill. */
export function areaAround(field: Field, start: number): Set<number> {
  const { columns } = field.grid;
  const area = new Set(field.filled[start] === FREE ? [start] : []);
  for (const cell of area) {
    const column = cell % columns;
    const row = Math.floor(cell / columns);
    if (isFree(field, column - 1, row)) area.add(cell - 1);
    if (isFree(field, column + 1, row)) area.add(cell + 1);
    if (isFree(field, column, row - 1)) area.add(cell - columns);
    if (isFree(field, column, row + 1)) area.add(cell + columns);
  }
  return area;
}

/** Claims the cells of the box, and every area without a ball. Returns the areas that stay free. */
export function claim(
  field: Field,
  { x, y, width, height }: Box,
  balls: Point[] = ballsIn(field).map((ball) => field.world.centre(ball)),
): Set<number>[] {
  const { grid } = field;
  const filled = (field.filled = field.filled.slice());
  for (let top = y; top < y + height; top += grid.cell) {
    const first = cellAt(grid, { x, y: top });
    filled.fill(CLAIMED, first, first + width / grid.cell);
  }
  const areas: Set<number>[] = [];
  const isInBallsArea = (cell: number) => areas.some((area) => area.has(cell));
  for (const cell of balls.map((ball) => cellAt(grid, ball)))
    if (!isInBallsArea(cell)) areas.push(areaAround(field, cell));
  field.filled = filled.map((held, cell) => held || (isInBallsArea(cell) ? FREE : CLAIMED));
  return areas;
}

/** Gives the physics one rectangle for each horizontal run of claimed cells, pens and rock. */
export function updateWorldWalls({ grid: { columns, rows, cell }, filled, world }: Field): void {
  const text = filled.join('');
  world.setWalls(
    range(rows).flatMap((row) =>
      [...text.slice(row * columns, (row + 1) * columns).matchAll(/[1-3]+/g)].map((run) => ({
        x: run.index * cell,
        y: row * cell,
        width: run[0].length * cell,
        height: cell,
      })),
    ),
  );
}
