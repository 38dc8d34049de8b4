// The rules of Endless: walk from a maze's start to its end, against the clock.
import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { count } from '../../../../core/limits';
import { Refusal } from '../../../../core/refusal';
import { ILLEGAL_MOVE, type Rules } from '../../../../engine/rules';
import { DIRECTIONS, openNeighbour, type Cell, type Maze } from '../maze';
import { breadthFirst } from '../solving/breadth-first';

export const MOST_STEPS = 100_000;
export const LARGEST_WALKED_SIDE = 201;

export interface WalkSetup {
  maze: Maze;
  /** True if fog has been on from the first step. It changes what the player sees, and no rule. */
  isFogged?: boolean;
}

export interface Walk {
  maze: Maze;
  /** A shortest path from the start to the end. It is only the start if the maze has none. */
  shortest: Int32Array;
  /** For each cell, its index in `shortest`, or 0 if it is not on that path. */
  indexInShortest: Int32Array;
  /** Every cell that the walker has stepped on, in order, from the start. */
  trail: Cell[];
  /** The highest index in `shortest` that the walker has reached. */
  furthest: number;
}

/** The cells that one key, swipe or drag leads through. Each is next to the one before it. */
export type WalkMove = Cell[];

export const currentCell = ({ trail }: Walk) => trail[trail.length - 1];

export const stepsOf = ({ trail }: Walk) => trail.length - 1;

export const hasArrived = (walk: Walk) => currentCell(walk) === walk.maze.end;

function start({ maze }: WalkSetup): Walk {
  const shortest = breadthFirst(maze) ?? Int32Array.of(maze.start);
  const indexInShortest = new Int32Array(maze.walls.length);
  shortest.forEach((cell, index) => (indexInShortest[cell] = index));
  return { maze, shortest, indexInShortest, trail: [maze.start], furthest: 0 };
}

/** A walk stops at the end, so no step leads on from there. */
const isStep = (maze: Maze, from: Cell, to: Cell) =>
  from !== maze.end &&
  to >= 0 &&
  DIRECTIONS.some((direction) => openNeighbour(maze, from, direction) === to);

function apply(walk: Walk, cells: WalkMove): Walk | Refusal {
  if (stepsOf(walk) + cells.length > MOST_STEPS)
    return new Refusal(say('maze.outOfSteps', { limit: MOST_STEPS }));
  const isConnected = cells.every((cell, index) =>
    isStep(walk.maze, index === 0 ? currentCell(walk) : cells[index - 1], cell),
  );
  if (cells.length === 0 || !isConnected) return ILLEGAL_MOVE;
  for (const cell of cells) {
    walk.trail.push(cell);
    walk.furthest = Math.max(walk.furthest, walk.indexInShortest[cell]);
  }
  return walk;
}

export const walkRules: Rules<WalkSetup, Walk, WalkMove> = {
  start,
  apply,
  copy: (walk) => ({ ...walk, trail: [...walk.trail] }),
  outcome: (walk) => (hasArrived(walk) ? 'won' : undefined),
  progress: ({ furthest, shortest }) => furthest / Math.max(1, shortest.length - 1),
  setupForRetry: ({ setup }) => ({ maze: setup.maze }),
  hashed: ({ maze, trail }) => ({ maze, trail }),
  moveSchema: v.pipe(v.array(count), v.minLength(1)),
  mostMoves: MOST_STEPS,
};
