import { expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { Refusal } from '../../../../core/refusal';
import { movesOnly } from '../../../../engine/move-log';
import { makeMove, newGame, resumed } from '../../../../engine/play';
import firstEditionWins from '../../../../testing/fence-first-edition-wins.json';
import { buildWall, randomWall, reloaded, runSteps, wallAt } from '../../../../testing/fence-play';
import { playStoredWin, storedWin } from '../../../../testing/fence-wins';
import {
  ballsIn,
  cellAt,
  cellBox,
  distanceToBox,
  FREE,
  percentFilled,
  PILLAR,
} from '../fence/field';
import { BALL_KINDS, kindNamed } from './ball-kinds';
import { levelFormat, levelType } from './formats';
import { GRID, LEVELS, setupOf } from './levels';
import { newRound } from './round';
import { goalsMet, levelRules as rules } from './rules';

/** The field of a level's first edition, with these balls in place of its own. Each has a kind, a place and a velocity. */
function staged(number, ...balls) {
  const round = newRound({ number });
  ballsIn(round)
    .reverse()
    .forEach((ball) => round.world.remove(ball));
  for (const [name, x, y, vx, vy] of balls) {
    const tag = kindNamed(name);
    round.world.add({ ...BALL_KINDS[tag], x, y, vx, vy, tag });
  }
  return round;
}
const gameOf = (round) => ({ moves: [], state: round });
const run = (round, steps) => runSteps(rules, gameOf(round), steps).state;
const kindsIn = (round) => ballsIn(round).map((ball) => BALL_KINDS[round.world.tag(ball)].name);
const shuttle = (x) => ['plain', x, 200, 0, 2];

/** Returns the steps that the wall took. */
function build(round, ...wall) {
  const start = round.steps;
  expect(buildWall(rules, gameOf(round), wallAt(...wall))).toBe(true);
  return round.steps - start;
}

it.each(LEVELS)(
  'level $number is cleared with three stars by the bot’s stored walls, and plays again alike',
  ({ number }) => {
    const win = storedWin(number);
    const game = newGame(rules, setupOf(LEVELS[number - 1]));
    const round = game.state;
    for (const [start, ...wall] of win.walls) {
      runSteps(rules, game, start - round.steps);
      expect(makeMove(rules, game, wallAt(...wall))).toBeUndefined();
    }
    runSteps(rules, game, win.steps - round.steps);
    expect([rules.outcome(round), goalsMet(round), round.score]).toEqual([
      'won',
      [true, true],
      win.score,
    ]);
    expect(levelFormat.encode(playStoredWin(win))).toBe(levelFormat.encode(game));
  },
);

it.each(firstEditionWins)(
  'plays a version 1 save of level $number on the map that it was won on',
  ({ number, steps, walls, score }) => {
    const { data, ...envelope } = JSON.parse(levelFormat.encode(newGame(rules, { number })));
    const old = { ...envelope, version: 1, data: { ...data, log: { steps, walls } } };
    const game = resumed(rules, movesOnly(levelFormat.decode(JSON.stringify(old))));
    expect([rules.outcome(game.state), goalsMet(game.state), game.state.score]).toEqual([
      'won',
      [true, true],
      score,
    ]);
    expect(levelFormat.decode(levelFormat.encode(game)).setup).toStrictEqual({ number });
  },
);

it('refuses an edition that a level does not have', () => {
  const save = levelFormat.encode(newGame(rules, { number: 30, edition: 2 }));
  expect(() => levelFormat.decode(save)).toThrow(Refusal);
});

it('has 30 levels, each with its own map', () => {
  expect(new Set(LEVELS.map(({ cells, balls }) => JSON.stringify([[...cells], balls]))).size).toBe(
    30,
  );
});

it('pens a ball in 16 cells, and not in 20', () => {
  const penned = (rows) => {
    const round = staged(1, ['plain', 50, 50, 0, 0], shuttle(500), shuttle(190));
    build(round, 4, 10, true);
    const before = round.score;
    build(round, 1, rows, false);
    return [round.penned.length, round.world.count, round.score - before >= 300 + 100];
  };
  expect([penned(4), penned(5)]).toEqual([
    [1, 2, true],
    [0, 3, false],
  ]);
});

it('gives a pickup once it is wholly fenced in', () => {
  const round = staged(2, shuttle(30));
  // The gem at the right covers columns 18 and 19.
  build(round, 19, 8, true);
  expect(round.taken).toEqual([]);
  build(round, 18, 8, true);
  expect([round.taken, round.score]).toEqual([[0], 250 + 200]);
  expect(round.events.slice(-2).map(({ kind }) => kind)).toEqual(['built', 'gem']);
});

it('has a heart for a life, a snail for slow balls and a bolt for three swift walls', () => {
  const hearty = staged(8, shuttle(30));
  build(hearty, 16, 8, true);
  expect(hearty.lives).toBe(4);

  const slow = staged(14, shuttle(200));
  build(slow, 18, 8, true);
  expect([run(slow, 500).world.speed(0), run(slow, 120).world.speed(0)]).toEqual([
    expect.closeTo(1.1),
    expect.closeTo(2.2),
  ]);

  const swift = staged(15, shuttle(100));
  const [usual, ...next] = [21, 20, 19, 18, 17].map((column) => build(swift, column, 8, true));
  expect(next.map((steps) => Math.round(usual / steps))).toEqual([2, 2, 2, 1]);
});

it('lets a heavy ball keep its course where a plain one is turned back', () => {
  const round = run(staged(1, ['heavy', 200, 200, 1.7, 0], ['plain', 300, 200, -2.2, 0]), 30);
  expect([round.world.vx(0), round.world.vx(1)]).toEqual([
    expect.closeTo(1.7),
    expect.closeTo(2.2),
  ]);
});

it('splits a splitter on a fence, and not on the field’s edge', () => {
  const round = run(staged(1, ['splitter', 60, 200, -1.9, 0]), 40);
  build(round, 12, 8, true);
  expect(kindsIn(round)).toEqual(['splitter']);
  expect(kindsIn(run(round, 900))).toEqual(['half', 'half']);
});

it('lets a chewer eat through a fence, whose ground does not score twice', () => {
  const round = staged(1, ['chewer', 60, 212, 2, 0], ['plain', 20, 20, 0, 0], shuttle(560));
  build(round, 12, 8, true);
  const { score } = round;
  range(1200).some(() => run(round, 1).world.centre(0).x > 350);
  expect([round.world.centre(0).x > 350, percentFilled(round)]).toEqual([true, 3]);
  build(round, 12, 8, true);
  expect([percentFilled(round), round.score]).toEqual([4, score]);
});

it('is cleared at its goal, and has one star goal for the lives and one for the score', () => {
  const { goal, target } = LEVELS[4];
  const round = newRound({ number: 5 });
  const outcomeAt = (peak) => rules.outcome({ ...round, peak });
  const goals = (broken, score) => goalsMet({ ...round, broken, score });
  expect([outcomeAt(goal - 1), outcomeAt(goal)]).toEqual([undefined, 'won']);
  expect([goals(1, 0), goals(0, target - 1), goals(1, target), goals(0, target)]).toEqual([
    [false, false],
    [true, false],
    [false, true],
    [true, true],
  ]);
});

it('never lets a ball into solid ground, and goes on from a save at any moment', () => {
  for (const { number } of LEVELS) {
    const random = Random.seeded(number);
    let game = newGame(rules, setupOf(LEVELS[number - 1]));
    for (let wall = 0; wall < 40 && !rules.outcome(game.state); wall++) {
      makeMove(rules, game, randomWall(game.state, random));
      game.state.lives = 5;
      const saved = runSteps(rules, reloaded(levelType, game), 50);
      expect(levelFormat.encode(saved)).toBe(levelFormat.encode(runSteps(rules, game, 50)));
      game = saved;
      const round = game.state;
      for (const ball of ballsIn(round)) {
        const centre = round.world.centre(ball);
        const radius = round.world.radius(ball);
        const isInside = (held, cell) =>
          held !== FREE &&
          held !== PILLAR &&
          distanceToBox(cellBox(GRID, cell), centre) < radius - 1;
        expect([round.filled[cellAt(GRID, centre)], round.filled.some(isInside)]).toEqual([
          FREE,
          false,
        ]);
      }
    }
  }
});
