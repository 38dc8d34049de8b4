import { breadthFirst } from './breadth-first';
import { openNeighbour, positionOf, traceBack, type Cell, type Maze } from '../maze';
import type { Tracer } from './trace';

type Solver = (maze: Maze, tracer?: Tracer) => Int32Array | undefined;

/** This is added to a direction in `cameBy`, so that a reached cell is never 0. */
const REACHED = 4;

/** The cells that wait to be visited. An entry is 4 times the cell, plus the direction of arrival. */
interface Frontier {
  add(entry: number, cell: Cell, from: Cell): void;
  take(): number | undefined;
}

/** Depth-first, A* and greedy differ only in which waiting cell comes next. */
function searchWith(makeFrontier: (toEnd: (cell: Cell) => number) => Frontier): Solver {
  return (maze, tracer) => {
    const { width, start, end } = maze;
    const goal = positionOf(maze, end);
    const frontier = makeFrontier(
      (cell) => Math.abs((cell % width) - goal.x) + Math.abs(Math.floor(cell / width) - goal.y),
    );
    const cameBy = new Uint8Array(maze.walls.length);
    const steps = [width, 1, -width, -1];
    for (let entry: number | undefined = 4 * start; entry !== undefined; entry = frontier.take()) {
      const cell = entry >> 2;
      if (cameBy[cell]) continue;
      cameBy[cell] = REACHED + (entry & 3);
      tracer?.see(cell, cell === start ? undefined : cell - steps[entry & 3]);
      tracer?.visit(cell);
      if (cell === end) return traceBack(width, cameBy, start, end);
      for (let direction = 3; direction >= 0; direction--) {
        const next = openNeighbour(maze, cell, direction);
        if (next < 0 || cameBy[next]) continue;
        frontier.add(4 * next + direction, next, cell);
        tracer?.see(next, cell);
      }
    }
    return undefined;
  };
}

const depthFirst = searchWith(() => {
  const stack: number[] = [];
  return { add: (entry) => stack.push(entry), take: () => stack.pop() };
});

/**
 * On a grid, a step either keeps the estimate of the whole path or adds 2 to it. So two stacks serve as the priority
 * queue.
 */
const aStar = searchWith((toEnd) => {
  let now: number[] = [];
  let later: number[] = [];
  return {
    add: (entry, cell, from) => (toEnd(cell) < toEnd(from) ? now : later).push(entry),
    take() {
      if (now.length === 0) [now, later] = [later, now];
      return now.pop();
    },
  };
});

const greedy = searchWith((toEnd) => {
  const byDistance: (number[] | undefined)[] = [];
  let nearest = Infinity;
  return {
    add(entry, cell) {
      (byDistance[toEnd(cell)] ??= []).push(entry);
      nearest = Math.min(nearest, toEnd(cell));
    },
    take() {
      while (nearest < byDistance.length && !byDistance[nearest]?.length) nearest++;
      return byDistance[nearest]?.pop();
    },
  };
});

/** The two searches take whole layers in turn, so their first meeting lies on a shortest path. */
const bidirectional: Solver = (maze, tracer) => {
  const { width, start, end } = maze;
  const sides = [start, end].map((root) => {
    const cameBy = new Uint8Array(maze.walls.length);
    cameBy[root] = REACHED;
    tracer?.see(root);
    return { root, cameBy, layer: [root] };
  });
  const pathVia = (meeting: Cell) => {
    const [out, back] = sides.map(({ root, cameBy }) => traceBack(width, cameBy, root, meeting));
    const path = new Int32Array(out.length + back.length - 1);
    path.set(out);
    path.set(back.reverse(), out.length - 1);
    return path;
  };
  for (let turn = 0; start !== end; turn ^= 1) {
    const side = sides[turn];
    const layer = side.layer.splice(0);
    if (layer.length === 0) return undefined;
    for (const cell of layer) {
      tracer?.visit(cell);
      for (let direction = 0; direction < 4; direction++) {
        const next = openNeighbour(maze, cell, direction);
        if (next < 0 || side.cameBy[next]) continue;
        side.cameBy[next] = REACHED + direction;
        if (sides[turn ^ 1].cameBy[next]) return pathVia(next);
        side.layer.push(next);
        tracer?.see(next, cell);
      }
    }
  }
  return pathVia(start);
};

/**
 * Keeps a hand on the wall, and gives up when it leaves a cell in the same direction twice. Its path omits dead ends.
 */
const wallFollower: Solver = (maze, tracer) => {
  const { width, start, end } = maze;
  const cameBy = new Uint8Array(maze.walls.length);
  const leftBy = new Uint8Array(maze.walls.length);
  const wallSide = [3, 0, 1, 2].find((direction) => openNeighbour(maze, start, direction) < 0);
  let hasWall = wallSide !== undefined;
  let heading = ((wallSide ?? 3) + 1) % 4;
  cameBy[start] = REACHED;
  tracer?.visit(start);
  for (let cell = start; cell !== end;) {
    // With no wall in reach it walks straight on until it meets one.
    if (hasWall) heading = (heading + 3) % 4;
    for (let turns = 0; openNeighbour(maze, cell, heading) < 0; turns++, hasWall = true) {
      if (turns === 4) return undefined;
      heading = (heading + 1) % 4;
    }
    if (hasWall && leftBy[cell] & (1 << heading)) return undefined;
    if (hasWall) leftBy[cell] |= 1 << heading;
    const next = openNeighbour(maze, cell, heading);
    cameBy[next] ||= REACHED + heading;
    tracer?.see(next, cell);
    tracer?.visit(next);
    cell = next;
  }
  return traceBack(width, cameBy, start, end);
};

/** Fills every dead end. If loops remain, a breadth-first search picks the shortest path among them. */
const deadEndFilling: Solver = (maze, tracer) => {
  const rest = { ...maze, walls: maze.walls.slice() };
  for (let first = 0; first < rest.walls.length; first++) {
    for (
      let cell = first, from;
      cell >= 0 && !rest.walls[cell] && cell !== maze.start && cell !== maze.end;
    ) {
      let exit = -1;
      let exits = 0;
      for (let direction = 0; direction < 4; direction++) {
        const next = openNeighbour(rest, cell, direction);
        if (next < 0) continue;
        exit = next;
        exits++;
      }
      if (exits > 1) break;
      rest.walls[cell] = 1;
      tracer?.see(cell, from);
      tracer?.visit(cell);
      from = cell;
      cell = exit;
    }
  }
  return breadthFirst(rest, tracer);
};

export const SOLVER_NAMES = [
  'bfs',
  'dfs',
  'astar',
  'greedy',
  'bidirectional',
  'wall-follower',
  'dead-end',
] as const;
export type SolverName = (typeof SOLVER_NAMES)[number];

export const SOLVERS: Record<SolverName, { run: Solver; shortest: boolean }> = {
  bfs: { run: breadthFirst, shortest: true },
  dfs: { run: depthFirst, shortest: false },
  astar: { run: aStar, shortest: true },
  greedy: { run: greedy, shortest: false },
  bidirectional: { run: bidirectional, shortest: true },
  'wall-follower': { run: wallFollower, shortest: false },
  'dead-end': { run: deadEndFilling, shortest: true },
};

/** `circled` is true if there is a path, but the wall follower went in circles and did not find it. */
export function solve(
  maze: Maze,
  name: SolverName,
  tracer?: Tracer,
): { path?: Int32Array; circled: boolean } {
  if (maze.walls[maze.start] || maze.walls[maze.end]) return { circled: false };
  const path = SOLVERS[name].run(maze, tracer);
  return { path, circled: !path && name === 'wall-follower' && breadthFirst(maze) !== undefined };
}
