import { clamp } from '../../../../core/geometry';
import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import { breadthFirst } from '../solving/breadth-first';
import { generate } from '../generating/generate';
import { openBeside, placeOf, type Cell, type Maze } from '../maze';
import { noWay } from '../files/write';

export interface Walk {
  maze: Maze;
  /** Every cell stepped on, in order, from the start. */
  trail: Cell[];
  /** When each was reached. */
  times: number[];
  time: number;
  /** There has been fog from the first step on. */
  isFogged?: boolean;
}

export const SIGHT = 3;

const GENERATORS = ['wilson', 'backtracker', 'kruskal', 'eller', 'prim'] as const;
const LARGEST_SIDE = 101;
const DAILY_LEVEL = 7;
const UPRIGHT = { since: '2026-12-27', aspect: 0.6 };
const LARGEST_GIVEN_SIDE = 201;

/** `aspect` is the screen's width over its height. Later levels have a few loops, to fool a wall follower. */
export function newWalk(level: number, aspect: number, seed: string): Walk {
  const side = Math.min(LARGEST_SIDE, 8 + 3 * level);
  const stretch = Math.sqrt(clamp(aspect, 0.55, 1.8));
  const [width, height] = [side * stretch, side / stretch].map(
    (cells) => 2 * Math.floor(cells / 2) + 1,
  );
  const { maze } = generate({
    width,
    height,
    seed,
    generator: GENERATORS[(level - 1) % GENERATORS.length],
    loops: level > 5 ? 3 : 0,
    density: 0,
  });
  return walkThrough(maze);
}

export const walkThrough = (maze: Maze): Walk => ({
  maze,
  trail: [maze.start],
  times: [0],
  time: 0,
});

export const walkedOn = ({ maze, trail, times }: Walk, cells: Cell[], time: number): Walk => ({
  maze,
  trail: [...trail, ...cells],
  times: [...times, ...cells.map(() => time)],
  time,
});

/** The walk as it stood at a time. */
export function walkAt({ maze, trail, times }: Walk, time: number): Walk {
  const cells = Math.max(1, times.filter((each) => each <= time).length);
  return { maze, trail: trail.slice(0, cells), times: times.slice(0, cells), time };
}

/** In the shape of an upright phone on every screen. The days before that shape keep their square mazes. */
export const dailyWalk = (day: string): Walk =>
  newWalk(DAILY_LEVEL, day < UPRIGHT.since ? 1 : UPRIGHT.aspect, day);

export function givenWalk(maze: Maze): Walk {
  if (Math.max(maze.width, maze.height) > LARGEST_GIVEN_SIDE)
    throw new Refusal(say('maze.tooLargeToWalk', { limit: LARGEST_GIVEN_SIDE }));
  if (!breadthFirst(maze)) throw new Refusal(noWay(maze));
  return walkThrough(maze);
}

export const placeNow = ({ trail }: Walk) => trail[trail.length - 1];

export const hasArrived = (walk: Walk) => placeNow(walk) === walk.maze.end;

export const exitsOf = (maze: Maze, cell: Cell) =>
  [0, 1, 2, 3].filter((direction) => openBeside(maze, cell, direction) >= 0);

/** The cells from here along a corridor, round its bends, to the next junction, dead end or end. */
export function glide(maze: Maze, from: Cell, direction: number): Cell[] {
  const cells: Cell[] = [];
  for (
    let cell = openBeside(maze, from, direction), heading = direction;
    cell >= 0;
    cell = openBeside(maze, cell, heading)
  ) {
    cells.push(cell);
    const back = (heading + 2) % 4;
    const onward = exitsOf(maze, cell).filter((exit) => exit !== back);
    if (onward.length !== 1 || cell === maze.end || cell === from) break;
    [heading] = onward;
  }
  return cells;
}

/** The cells to a traced finger, if it is only a few steps ahead. It cannot drag the walker through a wall. */
export function stepsTo(maze: Maze, from: Cell, to: Cell): Cell[] {
  const a = placeOf(maze, from);
  const b = placeOf(maze, to);
  const apart = Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const way = [...(breadthFirst({ ...maze, start: from, end: to })?.subarray(1) ?? [])];
  const steps = apart <= 6 && way.length <= apart + 2 ? way : [];
  return steps.includes(maze.end) ? steps.slice(0, steps.indexOf(maze.end) + 1) : steps;
}

/** 1 for each cell that has been within sight of the trail. */
export function seenOn({ maze, trail }: Walk): Uint8Array {
  const seen = new Uint8Array(maze.walls.length);
  for (const cell of new Set(trail)) {
    const { x, y } = placeOf(maze, cell);
    for (let row = Math.max(0, y - SIGHT); row <= Math.min(maze.height - 1, y + SIGHT); row++) {
      const reach = SIGHT - Number(Math.abs(row - y) === SIGHT);
      seen.fill(
        1,
        row * maze.width + Math.max(0, x - reach),
        row * maze.width + Math.min(maze.width, x + reach + 1),
      );
    }
  }
  return seen;
}
