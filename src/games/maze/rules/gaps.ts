// A maze's outer wall, and the openings in it.
import type { Size } from '../../../core/limits';
import type { Cell, Maze } from './maze';

/** Returns the outermost cells, clockwise from the top left. The list is empty for a grid that has no inner cells. */
export function borderOf({ width, height }: Size): Cell[] {
  const border: Cell[] = [];
  if (width < 3 || height < 3) return border;
  for (let x = 0; x < width - 1; x++) border.push(x);
  for (let y = 0; y < height - 1; y++) border.push(y * width + width - 1);
  for (let x = width - 1; x > 0; x--) border.push((height - 1) * width + x);
  for (let y = height - 1; y > 0; y--) border.push(y * width);
  return border;
}

/**
 * Returns the runs of open cells in the outer wall, in reading order, or undefined if the maze has no outer wall.
 * Unless `isStrict` is set, up to a quarter of that wall may be open.
 */
export function gapsOf(maze: Maze, isStrict: boolean): Cell[][] | undefined {
  const { walls, width, height } = maze;
  const border = borderOf(maze);
  const open = border.filter((cell) => !walls[cell]).length;
  const corners = walls[0] + walls[walls.length - 1];
  // A gap may be a few cells wide, as in drawings with two characters a cell.
  const isTight = corners === 2 && open <= Math.max(2, Math.min(6, border.length / 8));
  const isLoose =
    !isStrict && corners > 0 && Math.min(width, height) >= 5 && open <= border.length / 4;
  if (border.length === 0 || !(isTight || isLoose)) return undefined;
  const turn = border.findIndex((cell) => walls[cell]);
  const gaps: Cell[][] = [];
  [...border.slice(turn), ...border.slice(0, turn)].forEach((cell, index, round) => {
    if (walls[cell]) return;
    if (walls[round[index - 1]]) gaps.push([]);
    gaps[gaps.length - 1].push(cell);
  });
  return gaps.sort((a, b) => a[0] - b[0]);
}
