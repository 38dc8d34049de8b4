import { blend } from '../../../core/colours';
import { paintDisc } from '../../../platform/brush';
import type { SmallBoard } from '../../room-entry';
import { positionOf, type Cell } from '../rules/maze';
import { currentCell, type Walk } from '../rules/walk/rules';
import { coloursOf } from './worlds';

/** Only a walker's last steps are drawn, or a big screen would show the way to those who are behind. */
const TAIL = 7;

export function smallWalk({ maze }: Walk): SmallBoard<Walk> {
  const squaresOf = (cells: Iterable<Cell>) => {
    const path = new Path2D();
    for (const cell of cells) path.rect(cell % maze.width, Math.floor(cell / maze.width), 1, 1);
    return path;
  };
  const walls = squaresOf([...maze.walls.keys()].filter((cell) => maze.walls[cell]));
  return {
    size: maze,
    look: ({ trail }) => trail.length,
    paint(brush, walk, palette) {
      const { floor, top } = coloursOf('garden', palette);
      const { crayons, ink, card } = palette;
      const mark = (cell: Cell, radius: number, fill: string, stroke: string) => {
        const { x, y } = positionOf(maze, cell);
        paintDisc(brush, { x: x + 0.5, y: y + 0.5 }, radius, { fill, stroke, width: 0.35 });
      };
      brush.fillStyle = floor;
      brush.fillRect(0, 0, maze.width, maze.height);
      brush.fillStyle = blend(floor, top, 0.6);
      brush.fill(walls);
      brush.fillStyle = crayons[1];
      brush.fill(squaresOf(new Set(walk.trail.slice(-TAIL))));
      mark(maze.end, 0.8, ink, card);
      mark(currentCell(walk), 1.3, crayons[0], ink);
    },
  };
}
