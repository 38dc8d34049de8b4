import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { checkLog } from '../../../../engine/check-log';
import { movesOnly } from '../../../../engine/move-log';
import { enterNextStage, makeMove, newGame, resumed } from '../../../../engine/play';
import { Seeker } from '../../../../engine/seeker';
import { buildWall, randomWall, reloaded, runSteps, wallAt } from '../../../../testing/fence-play';
import { cellAt, percentFilled } from '../fence/field';
import { MOST_STEPS, stepsIn, timeAfter } from '../fence/time';
import { dailySetup, isDailyOf } from './daily';
import { endlessFormat, endlessType } from './formats';
import { endlessRules as rules, GRID, setupFrom } from './rules';

const begin = (level, seed = 1) => newGame(rules, setupFrom(level, Random.seeded(seed)));

/** Three balls that go up and down at these x. */
function shuttling(...xs) {
  const game = begin(1);
  xs.forEach((x, ball) => game.state.world.place(ball, x, 100, 0, 2));
  return game;
}

function build(game, ...wall) {
  expect(buildWall(rules, game, wallAt(...wall))).toBe(true);
  return game.state;
}

it('starts with three balls, and has one more on each level', () => {
  const states = [1, 2].map((level) => begin(level).state);
  expect(states.map(({ world, lives }) => [world.count, lives])).toEqual([
    [3, 3],
    [4, 4],
  ]);
});

it('fills only the side with no ball, and is cleared at 75%', () => {
  expect(percentFilled(build(shuttling(30, 60, 500), 15, 10, true))).toBe(3);
  const game = shuttling(30, 60, 90);
  const run = build(game, 8, 10, true);
  expect([percentFilled(run), rules.outcome(run)]).toEqual([73, undefined]);
  expect(buildWall(rules, game, wallAt(20, 5, true))).toBe(false);
  expect([rules.outcome(build(game, 7, 3, true)), run.score]).toEqual(['won', 760 + 300 + 40]);
});

it('refuses a second wall while one is growing', () => {
  const game = shuttling(30, 60, 90);
  makeMove(rules, game, wallAt(20, 10, true));
  expect(buildWall(rules, game, wallAt(25, 10, true))).toBe(false);
});

it('loses a life for each wall that a ball touches, and then the game', () => {
  const game = shuttling(30, 60, 90);
  const run = game.state;
  range(3).forEach(() => build(game, 1, Math.floor(run.world.centre(0).y / 20), false));
  expect([run.lives, rules.outcome(run), percentFilled(run)]).toEqual([0, 'lost', 0]);
});

it('never walls a ball in, and survives saving at any moment', () => {
  const wall = fc.tuple(fc.nat(GRID.columns - 1), fc.nat(GRID.rows - 1), fc.boolean());
  fc.assert(
    fc.property(fc.nat(), fc.array(wall, { minLength: 10, maxLength: 25 }), (seed, walls) => {
      let game = begin(3, seed);
      game.state.lives = 99;
      for (const each of walls) {
        makeMove(rules, game, wallAt(...each));
        game = reloaded(endlessType, runSteps(rules, game, 40));
        const { world, filled } = game.state;
        const cells = range(world.count).map((ball) => cellAt(GRID, world.centre(ball)));
        expect(cells.map((cell) => filled[cell])).toEqual([0, 0, 0, 0, 0]);
      }
    }),
    { numRuns: 30 },
  );
});

it('gets every step back from its time in milliseconds', () => {
  expect(range(MOST_STEPS + 1).filter((steps) => stepsIn(timeAfter(steps)) !== steps)).toEqual([]);
});

it('goes on from its position once it is too long to replay', () => {
  const game = begin(1);
  build(game, 0, 0, true);
  game.state.steps = MOST_STEPS;
  const opened = reloaded(endlessType, runSteps(rules, game, 1));
  expect([opened.isPartial, opened.moves]).toEqual([true, []]);
  expect(opened.state.world.save()).toEqual(game.state.world.save());
});

it('knows a day’s deal, also in a save without a log', () => {
  const game = newGame(rules, dailySetup('2026-12-25'));
  for (const saved of [movesOnly(game), reloaded(endlessType, { ...game, isPartial: true })])
    expect(['2026-12-25', '2026-12-24'].map((day) => isDailyOf(saved, day))).toEqual([true, false]);
});

describe('a run of several levels', () => {
  /** Builds at random, and mostly takes back a wall that broke. Each wall is built after a reload. */
  function playRun(seed) {
    const random = Random.seeded(seed);
    let game = begin(1, seed);
    while (rules.outcome(game.state) !== 'lost' && game.state.level < 4) {
      enterNextStage(rules, game);
      const tried = reloaded(endlessType, runSteps(rules, game, 1 + random.below(30)));
      buildWall(rules, tried, randomWall(tried.state, random));
      if (tried.state.lives === game.state.lives || random.chance(0.05)) game = tried;
    }
    return game;
  }

  it('plays again to the last digit, across reloads', () => {
    const games = range(6).map(playRun);
    expect(games.some(({ state }) => state.level >= 3)).toBe(true);
    for (const game of games) {
      expect(endlessFormat.encode(resumed(rules, movesOnly(game)))).toBe(
        endlessFormat.encode(game),
      );
      expect(checkLog(rules, game).marks.at(-1)[1]).toBe(game.state.score);
    }
  });

  it('seeks back and forth to the same moment', () => {
    const game = playRun(1);
    const middle = Math.floor(game.time / 2);
    const textAfter = (...times) => {
      const seeker = new Seeker(rules, game);
      for (const time of times) seeker.seek({ time, moves: Infinity });
      return endlessFormat.encode(seeker.game);
    };
    expect(textAfter(1500, middle)).toBe(textAfter(middle));
    expect(textAfter(game.time, middle)).toBe(textAfter(middle));
  });
});
