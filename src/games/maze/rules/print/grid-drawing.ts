// Draws any maze of cells for paper. A line runs through the middles of neighbouring walls. A random matrix has no such
// lines to follow, so it gets shaded cells with an outline.
import type { Point } from '../../../../core/geometry';
import { gapsOf } from '../gaps';
import { positionOf, type Cell, type Maze } from '../maze';
import { boxAround, INK, solutionThrough, type Drawing } from './drawing';
import { CHEESE, MOUSE, placed } from './figures';

type IsWall = (x: number, y: number) => boolean;

/** Calls `add` for each unbroken run of numbers that pass `test`. */
function eachRun(
  from: number,
  to: number,
  test: (at: number) => boolean,
  add: (first: number, last: number) => void,
): void {
  for (let at = from; at <= to; at++) {
    const first = at;
    while (at <= to && test(at)) at++;
    if (at > first) add(first, at - 1);
  }
}

function wallPaths({ width, height }: Maze, isWall: IsWall) {
  const lines: string[] = [];
  const blocks: string[] = [];
  for (let x = -1; x <= width; x++)
    eachRun(
      -1,
      height,
      (y) => isWall(x, y),
      (top, bottom) => bottom > top && lines.push(`M${x} ${top}L${x} ${bottom}`),
    );
  for (let y = -1; y <= height; y++) {
    const isAlone = (x: number) => !isWall(x, y - 1) && !isWall(x, y + 1);
    eachRun(
      -1,
      width,
      (x) => isWall(x, y),
      (left, right) => (right > left || isAlone(left)) && lines.push(`M${left} ${y}L${right} ${y}`),
    );
    eachRun(
      -1,
      width,
      (x) => isWall(x, y) && isWall(x, y + 1),
      (left, right) =>
        right > left &&
        blocks.push(`M${left} ${y}L${right} ${y}L${right} ${y + 1}L${left} ${y + 1}Z`),
    );
  }
  return { lines: lines.join(''), blocks: blocks.join('') };
}

function outlinePaths({ width, height }: Maze, isWall: IsWall) {
  const lines: string[] = [];
  const blocks: string[] = [];
  const isInside = (x: number, y: number) => x >= 0 && y >= 0 && x < width && y < height;
  // Along the edge, only a door is left open.
  const isParted = (x: number, y: number, dx: number, dy: number) =>
    isInside(x, y) && isInside(x - dx, y - dy)
      ? isWall(x, y) !== isWall(x - dx, y - dy)
      : isWall(x, y) || isWall(x - dx, y - dy);
  for (let x = 0; x <= width; x++)
    eachRun(
      0,
      height - 1,
      (y) => isParted(x, y, 1, 0),
      (top, bottom) => lines.push(`M${x - 0.5} ${top - 0.5}L${x - 0.5} ${bottom + 0.5}`),
    );
  for (let y = 0; y <= height; y++) {
    const top = y - 0.5;
    const bottom = y + 0.5;
    eachRun(
      0,
      width - 1,
      (x) => isParted(x, y, 0, 1),
      (left, right) => lines.push(`M${left - 0.5} ${top}L${right + 0.5} ${top}`),
    );
    eachRun(
      0,
      width - 1,
      (x) => y < height && isWall(x, y),
      (left, right) =>
        blocks.push(
          `M${left - 0.5} ${top}L${right + 0.5} ${top}L${right + 0.5} ${bottom}L${left - 0.5} ${bottom}Z`,
        ),
    );
  }
  return { lines: lines.join(''), blocks: blocks.join('') };
}

/** Whether any two walls touch only at a corner, which happens in a random matrix and never in a carved maze. */
const isMatrix = ({ width, walls }: Maze) =>
  walls.some(
    (wall, cell) =>
      (cell + 1) % width > 0 &&
      wall === walls[cell + width + 1] &&
      wall !== walls[cell + 1] &&
      wall !== walls[cell + width],
  );

/** Returns the direction that leads out of the maze from a cell on its edge, or undefined for an inner cell. */
function outwardFrom(maze: Maze, cell: Cell): Point | undefined {
  const { x, y } = positionOf(maze, cell);
  if (y === 0 || y === maze.height - 1) return { x: 0, y: y === 0 ? -1 : 1 };
  return x === 0 || x === maze.width - 1 ? { x: x === 0 ? -1 : 1, y: 0 } : undefined;
}

export function gridDrawing(maze: Maze, path?: Int32Array): Drawing {
  const { width, height, walls } = maze;
  // A maze without a frame gets one, with a door at each end that lies on the edge.
  const frame = gapsOf(maze, true) ? 0 : 1;
  const figureSide = Math.max(2, Math.max(width, height) / 14);
  const [entrance, exit] = [maze.start, maze.end].map((cell) => {
    const place = positionOf(maze, cell);
    const out = outwardFrom(maze, cell);
    const away = (far: number) => ({
      x: place.x + far * (out?.x ?? 0),
      y: place.y + far * (out?.y ?? 0),
    });
    const side = out ? figureSide : 1.6;
    return { door: away(1), step: away(frame + 0.2), middle: away(frame + 0.3 + side / 2), side };
  });
  const isWall: IsWall = (x, y) => {
    if (x >= 0 && y >= 0 && x < width && y < height) return walls[y * width + x] === 1;
    const isOnFrame = frame === 1 && x >= -1 && y >= -1 && x <= width && y <= height;
    return isOnFrame && ![entrance, exit].some(({ door }) => door.x === x && door.y === y);
  };
  const { lines, blocks } = (isMatrix(maze) ? outlinePaths : wallPaths)(maze, isWall);
  const turns = path?.filter((cell, index) => path[index + 1] - cell !== cell - path[index - 1]);
  return {
    box: boxAround([
      ...[0, walls.length - 1].map((corner) => ({
        ...positionOf(maze, corner),
        reach: frame + 0.6,
      })),
      ...[entrance, exit].map(({ middle, side }) => ({ ...middle, reach: 0.55 * side })),
    ]),
    strokes: [
      ...(blocks ? [{ path: blocks, fill: '#c7c7cc' }] : []),
      { path: lines, colour: INK, width: 0.1 + Math.min(0.3, Math.max(width, height) / 250) },
      ...placed(MOUSE, entrance.middle, entrance.side),
      ...placed(CHEESE, exit.middle, exit.side),
    ],
    solution:
      turns &&
      solutionThrough(
        [entrance.step, ...Array.from(turns, (cell) => positionOf(maze, cell)), exit.step],
        0.4,
      ),
  };
}
