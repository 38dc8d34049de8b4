import { clamp, range } from '../../core/geometry';
import { positionOf, type Cell, type Maze } from '../../games/maze/rules/maze';

/** This much of a maze fits a terminal, and holds each of the small test mazes whole. */
const LARGEST_SHOWN = { width: 21, height: 15 };

function windowAround(middle: number, size: number, most: number): number[] {
  const length = Math.min(size, most);
  const first = clamp(middle - Math.floor(length / 2), 0, size - length);
  return range(length).map((index) => first + index);
}

/** Draws the answer's path on its maze, with the bad cell in brackets. The numbers are X and Y, counted from 0. */
export function faultGrid(maze: Maze, marked: Cell[], bad: Cell): string[] {
  const { x, y } = positionOf(maze, bad);
  const columns = windowAround(x, maze.width, LARGEST_SHOWN.width);
  const rows = windowAround(y, maze.height, LARGEST_SHOWN.height);
  const path = new Set(marked);
  const symbolAt = (cell: Cell) => (path.has(cell) ? '1' : maze.walls[cell] ? 'X' : 'O');
  const cellText = (cell: Cell) => (cell === bad ? `[${symbolAt(cell)}]` : ` ${symbolAt(cell)} `);
  // Numbers of three digits would run into each other, so only the bad cell's column has one.
  const isCrowded = columns.some((column) => column > 99);
  const heading = columns.map((column) =>
    isCrowded && column !== x ? '   ' : String(column).padStart(2).padEnd(3),
  );
  return [
    `    ${heading.join('')}`,
    ...rows.map((row) => {
      const cells = columns.map((column) => cellText(row * maze.width + column));
      return `${String(row).padStart(3)} ${cells.join('')}${row === y ? ' <' : ''}`;
    }),
  ].map((line) => line.trimEnd());
}
