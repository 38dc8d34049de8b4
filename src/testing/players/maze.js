import { withStroke, withEnd } from '../../games/maze/rules/editing';
import { DENSITY, LOOPS, MATRIX_SIDE, MOST_RACERS, SIDE } from '../../games/maze/rules/formats';
import { generate, GENERATORS } from '../../games/maze/rules/generating/generate';
import { STAGES } from '../../games/maze/rules/journey/stages';
import { readMaze } from '../../games/maze/rules/read';
import { SOLVER_NAMES } from '../../games/maze/rules/solving/solvers';
import { writeMaze } from '../../games/maze/rules/files/write';
import { anyName, form, numberIn, oneOf, onOrOff } from './play';

const recipeOf = (side) =>
  form({
    width: numberIn(side),
    height: numberIn(side),
    generator: oneOf(...GENERATORS),
    seed: anyName,
    loops: numberIn(LOOPS),
    density: numberIn(DENSITY),
  }).start;

const anyMaze = (random) => generate(recipeOf({ ...SIDE, max: 40 })(random)).maze;
const anyPlace = ({ width, height }, random) => ({
  x: random.below(width),
  y: random.below(height),
});

export const players = {
  maze: {
    start: anyMaze,
    actions: [
      (maze, random) =>
        withStroke(maze, anyPlace(maze, random), anyPlace(maze, random), random.below(2)),
      (maze, random) =>
        withEnd(maze, random.pick(['start', 'end']), random.below(maze.walls.length)),
      (maze) => readMaze(new TextDecoder().decode(writeMaze(maze)), { largestSide: SIDE.max }).maze,
      (_, random) => anyMaze(random),
    ],
  },
  'maze-journey-progress': {
    start: () => ({}),
    actions: [
      (progress, random) => ({
        ...progress,
        [random.pick(STAGES.slice(0, 4)).id]: {
          steps: random.below(90),
          stars: 1 + random.below(3),
        },
      }),
    ],
  },
  'maze-walk-records': {
    start: () => ({}),
    actions: [
      (records, random) => ({
        ...records,
        [1 + random.below(4)]: { time: random.below(9e4), detour: random.below(30) },
      }),
    ],
  },
  'maze-playback': form({
    position: oneOf(0, 1 / 3, 1),
    speed: oneOf(0.1, 1, 16),
    paused: onOrOff,
  }),
  'maze-setup': form({
    fog: onOrOff,
    solvers: (random) => SOLVER_NAMES.slice(0, 1 + random.below(MOST_RACERS)),
    recipe: recipeOf(SIDE),
  }),
  'maze-classic-setup': form({
    width: numberIn(MATRIX_SIDE),
    height: numberIn(MATRIX_SIDE),
    pureChance: onOrOff,
    letters: onOrOff,
  }),
};
