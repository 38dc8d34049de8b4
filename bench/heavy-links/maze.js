import { logOf } from '../../src/engine/move-log';
import { tripFormat } from '../../src/games/maze/rules/journey/formats';
import { stageOf } from '../../src/games/maze/rules/journey/lands';
import { startOf, step } from '../../src/games/maze/rules/journey/level';
import { MOST_STEPS as MOST_TRIP_STEPS } from '../../src/games/maze/rules/journey/rules';
import { shortestSolution } from '../../src/games/maze/rules/journey/search';
import {
  cornerToCorner,
  DIRECTIONS,
  LARGEST_SIDE,
  opposite,
} from '../../src/games/maze/rules/maze';
import { breadthFirst } from '../../src/games/maze/rules/solving/breadth-first';
import { walkFormat } from '../../src/games/maze/rules/walk/formats';
import { LARGEST_WALKED_SIDE, MOST_STEPS } from '../../src/games/maze/rules/walk/rules';
import { challengeOf } from './challenge';

/** The largest maze, with each row the same, so that it fits a link. */
const largestMaze = (row) => `${row}\n`.repeat(LARGEST_SIDE.page);
const openField = () => largestMaze('O'.repeat(LARGEST_SIDE.page));
/** Its corners are walls and it marks no ends, so the page shows it in the legend dialog. */
const mazeWithoutEnds = () => largestMaze('#.'.repeat(LARGEST_SIDE.page / 2));

/** Steps to and fro at the start of the largest maze, and then goes to the end. `timeOf` gives each step's time. */
function longestWalk(timeOf) {
  const side = LARGEST_WALKED_SIDE;
  const maze = cornerToCorner({ width: side, height: side }, new Uint8Array(side * side));
  const path = [...breadthFirst(maze).subarray(1)];
  const wasted = Array.from({ length: MOST_STEPS - path.length }, (_, index) => 1 - (index % 2));
  const moves = [...wasted, ...path].map((cell, index) => ({ time: timeOf(index), move: [cell] }));
  const log = { setup: { maze, isFogged: true }, moves, time: moves.at(-1).time };
  return challengeOf('maze-walk', walkFormat.encode(log));
}

/** Goes to and fro for as long as the rules allow, and then wins. */
function longestTrip(id) {
  const level = stageOf(id);
  const after = (place, direction) => place && step(level, place, direction).at(-1);
  const [there, place] = DIRECTIONS.map((direction) => [
    direction,
    after(startOf(level), direction),
  ]).find(
    ([direction, each]) =>
      each &&
      after(after(each, opposite(direction)), direction)?.cell === each.cell &&
      shortestSolution(level, each),
  );
  const rest = shortestSolution(level, place);
  const rounds = Math.floor((MOST_TRIP_STEPS - 1 - rest.length) / 2);
  const steps = [
    there,
    ...Array(rounds)
      .fill([opposite(there), there])
      .flat(),
    ...rest,
  ];
  const moves = steps.map((direction) => [direction]);
  return challengeOf('maze-journey', tripFormat.encode(logOf({ id }, moves)));
}

export const links = [
  { name: 'a 2048×2048 maze to solve', mode: 'solve', content: openField },
  { name: 'a 2048×2048 maze to draw on', mode: 'draw', content: openField },
  { name: 'a 2048×2048 maze in the school exercise', mode: 'classic', content: openField },
  { name: 'a 2048×2048 maze without ends', mode: 'make', content: mazeWithoutEnds },
  { name: 'a 2048×2048 maze to walk', mode: 'walk', content: openField, isRefused: true },
  {
    name: 'a walk of 100,000 steps',
    mode: 'walk',
    content: () => longestWalk((index) => 1000 * Math.ceil(index / 1000)),
  },
  {
    name: 'a walk of 100,000 moves whose clock runs backwards',
    mode: 'walk',
    content: () => longestWalk((index) => index % 2),
    isRefused: true,
  },
  { name: 'a trip of 10,000 steps on ice', mode: 'journey', content: () => longestTrip('all-4') },
];
