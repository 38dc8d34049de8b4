// Plays Fence's levels as a person might. It sees where the balls are heading, misjudges that a little, and reacts
// late.
import { range } from '../core/geometry';
import { Random } from '../core/random';
import { makeMove, newGame } from '../engine/play';
import { ballsIn, cellAt, distanceToBox, isFree } from '../games/balls/rules/fence/field';
import { claim } from '../games/balls/rules/fence/ground';
import { finishedWallBox, roomFor, wallBox } from '../games/balls/rules/fence/walls';
import { levelOf, LEVELS, setupOf } from '../games/balls/rules/levels/levels';
import { growthOf, LARGEST_PEN, levelRules } from '../games/balls/rules/levels/rules';
import { runSteps, wallAt } from './fence-play';

/**
 * `walls` is how many walls the bot rates at each look, and `watches` how many balls it takes into account.
 * `misjudges` is its error in a ball's heading, `delay` its reaction time in steps, and `pen` how much it values a
 * pen.
 */
export const SKILLS = {
  newcomer: { walls: 4, watches: 3, misjudges: 0.3, delay: 24, pen: 0 },
  regular: { walls: 8, watches: 5, misjudges: 0.12, delay: 15, pen: 30 },
  expert: { walls: 24, watches: 99, misjudges: 0.02, delay: 8, pen: 90 },
};

const LOOK_EVERY = 20;
/** The bot gives up after five minutes. */
const MOST_STEPS = 18_000;
const STRIDE = 3;
const PREDICTED_STEPS = 130;

/** Predicts where a ball will be every few steps, as it bounces off solid cells. Hits between balls are left out. */
function predictPath(round, ball, error) {
  const { world, grid } = round;
  const radius = world.radius(ball);
  const isOpen = (x, y) => isFree(round, Math.floor(x / grid.cell), Math.floor(y / grid.cell));
  let { x, y } = world.centre(ball);
  let vx = STRIDE * (world.vx(ball) - error * world.vy(ball));
  let vy = STRIDE * (world.vy(ball) + error * world.vx(ball));
  const path = range(PREDICTED_STEPS / STRIDE).map(() => {
    if (!isOpen(x + vx + Math.sign(vx) * radius, y)) vx = -vx;
    if (!isOpen(x, y + vy + Math.sign(vy) * radius)) vy = -vy;
    return { x: (x += vx), y: (y += vy) };
  });
  return { radius, at: (steps) => path[Math.min(path.length - 1, Math.floor(steps / STRIDE))] };
}

/** Rates a wall by what it would win. Returns undefined if the wall looks as if it would break. */
function rate(round, wall, paths, skill) {
  const [back, forth] = [-1, 1].map((sign) => roomFor(round, wall, sign));
  const growth = growthOf(round);
  const whole = finishedWallBox(round, wall);
  const time = Math.max(back, forth) / growth;
  const watched = paths
    .toSorted((a, b) => distanceToBox(whole, a.at(0)) - distanceToBox(whole, b.at(0)))
    .slice(0, skill.watches);
  for (let steps = 0; steps <= time; steps += STRIDE) {
    const reach = (room) => (0.5 + growth * steps < room + growth ? 0.5 + growth * steps : 0.5);
    const box = wallBox(round.grid, wall, reach(back), reach(forth));
    if (watched.some(({ at, radius }) => distanceToBox(box, at(skill.delay + steps)) < radius + 8))
      return undefined;
  }
  const places = paths.map(({ at }) => at(skill.delay + time / 2));
  const world = { count: places.length, mass: () => 1, centre: (ball) => places[ball] };
  const after = { ...round, world };
  const sizes = claim(after, whole).map(({ size }) => size);
  const isWon = (cell) => after.filled[cell] > round.filled[cell];
  const pens = sizes.filter((size) => size > 0 && size <= LARGEST_PEN).length;
  const pickups = levelOf(round).pickups.filter((at) => isWon(cellAt(round.grid, at))).length;
  const cells = range(round.filled.length).filter(isWon).length;
  return cells + 12 * sizes.length + skill.pen * (pens + pickups / 2);
}

function chooseWall(round, skill, random) {
  const { columns } = round.grid;
  const free = range(round.filled.length).filter((cell) => !round.filled[cell]);
  const paths = ballsIn(round).map((ball) =>
    predictPath(round, ball, skill.misjudges * random.between(-1, 1)),
  );
  return range(skill.walls)
    .map(() => {
      const cell = random.pick(free);
      const wall = { column: cell % columns, row: Math.floor(cell / columns) };
      wall.upright = random.chance(0.5);
      return { ...wall, rating: rate(round, wall, paths, skill) };
    })
    .filter(({ rating }) => rating !== undefined)
    .sort((a, b) => b.rating - a.rating)[0];
}

/** Returns the game at its end, or as it stands when the bot gives up. */
export function playLevel(number, skill, seed) {
  const game = newGame(levelRules, setupOf(LEVELS[number - 1]));
  const round = game.state;
  const random = Random.seeded(seed);
  const isOn = () => !levelRules.outcome(round) && round.steps < MOST_STEPS;
  const wait = (steps) => runSteps(levelRules, game, Math.min(steps, MOST_STEPS - round.steps));
  while (isOn()) {
    wait(LOOK_EVERY + random.below(LOOK_EVERY));
    const wall = isOn() && chooseWall(round, skill, random);
    if (!wall) continue;
    wait(Math.round(skill.delay * random.between(0.6, 1.4)));
    makeMove(levelRules, game, wallAt(wall.column, wall.row, wall.upright));
    while (isOn() && round.growing) wait(1);
  }
  return game;
}
