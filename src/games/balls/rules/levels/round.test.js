import { expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { storedWin } from '../../../../testing/fence-wins';
import { ballsIn, cellAt, cellBox, FREE, gapTo, percentFilled, PILLAR } from '../fence/yard';
import { breedNamed, BREEDS } from './cast';
import { roundFormat } from './formats';
import { GRID, LEVELS } from './levels';
import { rerun } from './rerun';
import { grow, newRound, phaseOf, starsOf, step } from './round';

/** A level's field with these balls in place of its own: a breed, a place and a heading each. */
function staged(number, ...balls) {
  const round = newRound(number);
  ballsIn(round)
    .reverse()
    .forEach((ball) => round.world.remove(ball));
  for (const [name, x, y, vx, vy] of balls) {
    const tag = breedNamed(name);
    round.world.add({ ...BREEDS[tag], x, y, vx, vy, tag });
  }
  return round;
}
const run = (round, steps) => (range(steps).forEach(() => step(round)), round);
const breedsOf = (round) => ballsIn(round).map((ball) => BREEDS[round.world.tag(ball)].name);
const shuttle = (x) => ['plain', x, 200, 0, 2];

/** Gives the steps that it took. */
function build(round, ...wall) {
  const start = round.log.steps;
  expect(grow(round, ...wall)).toBe(true);
  while (round.growing) step(round);
  return round.log.steps - start;
}

it.each(LEVELS)(
  'level $number is cleared with three stars by the bot’s stored walls, and plays again alike',
  ({ number }) => {
    const { walls, steps, score } = storedWin(number);
    const round = newRound(number);
    for (const [start, ...wall] of walls) {
      run(round, start - round.log.steps);
      expect(grow(round, ...wall)).toBe(true);
    }
    run(round, steps - round.log.steps);
    expect([starsOf(round), round.score]).toEqual([3, score]);
    expect(roundFormat.encode(rerun(round).game)).toBe(roundFormat.encode(round));
  },
);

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
  expect(breedsOf(round)).toEqual(['splitter']);
  expect(breedsOf(run(round, 900))).toEqual(['half', 'half']);
});

it('lets a chewer eat through a fence, whose ground does not score twice', () => {
  const round = staged(1, ['chewer', 60, 212, 2, 0], ['plain', 20, 20, 0, 0], shuttle(560));
  build(round, 12, 8, true);
  const { score } = round;
  range(1200).some(() => (step(round), round.world.centre(0).x > 350));
  expect([round.world.centre(0).x > 350, percentFilled(round)]).toEqual([true, 3]);
  build(round, 12, 8, true);
  expect([percentFilled(round), round.score]).toEqual([4, score]);
});

it('gives a star for clearing, one for every life kept and one for the score', () => {
  const { goal, target } = LEVELS[4];
  const stars = (peak, broken, score) => starsOf({ ...newRound(5), peak, broken, score });
  expect([
    stars(goal - 1, 0, target),
    stars(goal, 1, 0),
    stars(goal, 0, target - 1),
    stars(goal, 1, target),
    stars(goal, 0, target),
  ]).toEqual([0, 1, 2, 2, 3]);
});

it('never lets a ball into solid ground, and goes on from a save at any moment', () => {
  for (const { number } of LEVELS) {
    const random = Random.seeded(number);
    let round = newRound(number);
    for (let wall = 0; wall < 40 && phaseOf(round) === 'playing'; wall++) {
      grow(round, random.below(GRID.columns), random.below(GRID.rows), random.chance(0.5));
      round.lives = 5;
      const saved = roundFormat.decode(roundFormat.encode(round));
      for (let steps = 0; steps < 50 && phaseOf(round) === 'playing'; steps++)
        [round, saved].forEach(step);
      expect(roundFormat.encode(saved)).toBe(roundFormat.encode(round));
      for (const ball of ballsIn((round = saved))) {
        const centre = round.world.centre(ball);
        const radius = round.world.radius(ball);
        const isInside = (held, cell) =>
          held !== FREE && held !== PILLAR && gapTo(cellBox(GRID, cell), centre) < radius - 1;
        expect([round.filled[cellAt(GRID, centre)], round.filled.some(isInside)]).toEqual([
          FREE,
          false,
        ]);
      }
    }
  }
});
