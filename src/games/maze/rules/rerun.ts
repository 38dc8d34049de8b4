import { range } from '../../../core/geometry';
import { breadthFirst } from './solving/breadth-first';
import { openBeside, type Cell } from './maze';
import { givenWalk, type Walk } from './walk/walk';

/** The walk, with how far along a shortest way it had come at each time. Nothing if it jumps or turns back the clock. */
export function rerun({ maze, trail, times, isFogged }: Walk) {
  const isStep = (cell: Cell, index: number) =>
    trail[index] !== maze.end &&
    times[index + 1] >= times[index] &&
    range(4).some((direction) => openBeside(maze, trail[index], direction) === cell);
  const [first, ...steps] = trail;
  if (first !== givenWalk(maze).maze.start || times.length !== trail.length || !steps.every(isStep))
    return undefined;

  const way = new Map(Array.from(breadthFirst(maze) ?? [], (cell, index) => [cell, index]));
  let furthest = 0;
  const marks = trail.map((cell, index): [time: number, progress: number] => {
    furthest = Math.max(furthest, way.get(cell) ?? 0);
    return [times[index], furthest / Math.max(1, way.size - 1)];
  });
  return { game: { maze, trail, times, time: times[times.length - 1], isFogged }, marks };
}
