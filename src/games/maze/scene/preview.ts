import { paintBox } from '../../../platform/brush';
import type { Preview } from '../../../platform/preview';
import { breadthFirst } from '../rules/solving/breadth-first';
import { cornerToCorner, positionOf } from '../rules/maze';
import { momentOf } from '../rules/solving/moment';
import { Tracer } from '../rules/solving/trace';
import { joinedTile, searchGround, pathTile } from './ground';
import { paintTile, tileColours } from './tiles';

const ROWS = [
  '...#.......#.',
  '##.#.###.#.#.',
  '...#...#.#...',
  '.#####.#.###.',
  '.......#...#.',
  '.#####.###.##',
  '...#...#.....',
  '##.#.#######.',
  '...#.....#...',
];
const SIDE = 12;

const maze = cornerToCorner(
  { width: 13, height: 9 },
  Uint8Array.from(ROWS.join(''), (symbol) => Number(symbol === '#')),
);
const tracer = new Tracer(maze);
const trace = tracer.finish(breadthFirst(maze, tracer));

export const preview: Preview = (brush, seconds, colours) => {
  const { step, drawn } = momentOf(trace, Math.min(1, (seconds % 5.8) / 4.4));
  const fills = tileColours(colours);
  const paintAt = (cell: number, tile: number) => {
    const { x, y } = positionOf(maze, cell);
    brush.save();
    brush.translate(2 + x * SIDE, 6 + y * SIDE);
    brush.scale(SIDE / 100, SIDE / 100);
    paintTile(brush, tile, colours, false, fills[tile]);
    brush.restore();
  };
  const ground = searchGround(maze, trace, step);
  maze.walls.forEach((_, cell) => paintAt(cell, joinedTile(maze, ground, cell)));
  const path = trace.path?.subarray(0, drawn) ?? [];
  path.forEach((cell, index) => paintAt(cell, pathTile(maze, path, index)));
  paintBox(brush, { x: 2, y: 6, width: 13 * SIDE, height: 9 * SIDE }, 1, {
    stroke: colours.ink,
    width: 1.5,
  });
};
