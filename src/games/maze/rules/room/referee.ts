import { range } from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import { pacedComputer, type Referee } from '../../../../rooms/protocol/room-game';
import { generate } from '../generating/generate';
import { openNeighbour, type Maze } from '../maze';
import { plainMaze } from '../maze-schema';
import { breadthFirst } from '../solving/breadth-first';
import { currentCell, type Walk, type WalkMove } from '../walk/rules';
import { exitsOf, glide } from '../walk/steering';
import { LONGEST_MOVE, RACE_MAZE } from './race';

/** The maze with the longest way is dealt, since many have one that runs straight from corner to corner. */
const MAZES_TRIED = 12;
/** How often a computer takes a wrong turning that it has not tried yet. */
const STRAY_RATE = 0.3;

function chooseDirection(walk: Walk, random: Random): number {
  const { maze, trail } = walk;
  const here = currentCell(walk);
  const exits = exitsOf(maze, here);
  const untried = exits.filter((exit) => !trail.includes(openNeighbour(maze, here, exit)));
  if (untried.length > 0 && random.chance(STRAY_RATE)) return random.pick(untried);
  const next = breadthFirst({ ...maze, start: here })?.[1];
  return exits.find((exit) => openNeighbour(maze, here, exit) === next) ?? exits[0];
}

export const mazeReferee: Referee<Maze, Walk, WalkMove> = {
  deal(random) {
    const [{ maze }] = range(MAZES_TRIED)
      .map(() => {
        const seed = String(random.below(2 ** 31));
        const tried = generate({ ...RACE_MAZE, seed, generator: 'wilson', loops: 0, density: 0 });
        return { maze: tried.maze, steps: breadthFirst(tried.maze)?.length ?? 0 };
      })
      .sort((a, b) => b.steps - a.steps);
    return plainMaze(maze);
  },
  computer(random) {
    const pace = random.between(800, 1500);
    return pacedComputer(2 * pace, ({ state }, move) => {
      const cells = glide(state.maze, currentCell(state), chooseDirection(state, random));
      move(cells.slice(0, LONGEST_MOVE));
      return pace * random.between(0.5, 1.5);
    });
  },
};
