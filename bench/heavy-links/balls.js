import { range } from '../../src/core/geometry';
import { Random } from '../../src/core/random';
import { makeMove, newGame } from '../../src/engine/play';
import { setupFrom } from '../../src/games/balls/rules/endless/rules';
import { MOST_MOVES } from '../../src/games/balls/rules/fence/rules';
import { MOST_STEPS } from '../../src/games/balls/rules/fence/time';
import {
  endlessType,
  experimentFormat,
  gasSetUpFormat,
  levelType,
  playgroundFormat,
  trialFormat,
} from '../../src/games/balls/rules/formats';
import { setUp } from '../../src/games/balls/rules/playground/experiments';
import { MOST_OVERLAPS } from '../../src/games/balls/rules/playground/hit-tests';
import { MOST_BALLS, MOST_PEGS } from '../../src/games/balls/rules/playground/playground';
import { LONGEST_RECIPE } from '../../src/games/balls/rules/playground/recipe';
import { CRUSHED_BALLS } from '../../src/testing/crushed-balls';
import { buildWall, runSteps, wallAt } from '../../src/testing/fence-play';
import { challengeOf } from './challenge';

const experimentLink = (playground) =>
  experimentFormat.encode({ playground, look: 'speed', trails: true, arrows: true, slow: false });

/** Changes the stored data of a save. */
function edited(text, change) {
  const save = JSON.parse(text);
  change(save.data);
  return JSON.stringify(save);
}

function heapOnOneSpot() {
  const playground = setUp('boxes', 1, Random.seeded(1));
  const { world } = playground;
  while (world.count > 0) world.remove(0);
  range(MOST_BALLS).forEach(() => world.add({ x: 256, y: 256, radius: 4 }));
  range(MOST_PEGS).forEach((peg) =>
    world.add({ x: 256, y: 512, radius: 1 + (peg % 48) / 8, mass: Infinity }),
  );
  return experimentLink(
    edited(playgroundFormat.encode(playground), (data) => {
      data.hitTests.meetings = range(MOST_OVERLAPS).map(() => [1, true]);
    }),
  );
}

/** The most impulses that are read, and spaces up to nearly the size limit of a link. */
function largestText() {
  const text = edited(playgroundFormat.encode(setUp('free', 1, Random.seeded(1))), ({ world }) => {
    world.impulses = 'A'.repeat(1_999_872);
  });
  return experimentLink(text.padEnd(4_000_000));
}

const longestRecipe = () =>
  experimentLink({
    experiment: 'galton',
    recipe: {
      aspect: 0.5,
      seed: 1,
      dials: range(LONGEST_RECIPE).map((index) => ['count', index % 2 === 0 ? 0 : MOST_BALLS]),
    },
  });

const crushedBalls = () => trialFormat.encode({ setUp: CRUSHED_BALLS, step: 1200 });

const hottestGas = () =>
  gasSetUpFormat.encode({
    experiment: 'mix',
    piston: 240,
    target: 240,
    isSlow: false,
    divider: 120,
    seed: 1,
    portions: range(100).map(() => ({ side: 1, kind: 'light', count: 6, temperature: 6000 })),
  });

/** Waits for most of an hour on the last level, and then builds on the balls until no life is left. */
function hourOfFence() {
  const { rules, format } = levelType;
  const game = runSteps(rules, newGame(rules, { number: 30 }), MOST_STEPS - 600);
  const { world, grid } = game.state;
  while (!rules.outcome(game.state)) {
    const { x, y } = world.centre(world.count - 1);
    buildWall(rules, game, wallAt(Math.floor(x / grid.cell), Math.floor(y / grid.cell), true));
    runSteps(rules, game, 1);
  }
  return challengeOf(format.name, format.encode(game));
}

function mostWallsAtOnce() {
  const { rules, format } = endlessType;
  const game = newGame(rules, setupFrom(1, Random.seeded(1)));
  makeMove(rules, game, wallAt(0, 0, true));
  const moves = range(MOST_MOVES).map(() => game.moves[0]);
  return challengeOf(format.name, format.encode({ ...game, moves }));
}

export const links = [
  {
    name: '5,600 discs on two spots, with 25,000 pairs',
    mode: 'playground',
    content: heapOnOneSpot,
  },
  { name: 'a playground of 4 MB', mode: 'playground', content: largestText },
  { name: 'a recipe that pours 5,000 balls 20 times', mode: 'playground', content: longestRecipe },
  { name: 'Collisions with crushed balls', mode: 'collisions', content: crushedBalls },
  { name: 'the fullest and hottest gas', mode: 'gas', content: hottestGas },
  { name: 'a challenge of an hour on level 30', mode: 'levels', content: hourOfFence },
  {
    name: 'an Endless challenge with 20,000 walls at once',
    mode: 'fence',
    content: mostWallsAtOnce,
    isRefused: true,
  },
];
