// Plays Fence's levels as a person might: it sees where the balls are heading, misjudges that, and is late.
import { range } from '../core/geometry';
import { Random } from '../core/random';
import {
  grow,
  growthOf,
  LARGEST_PEN,
  levelOf,
  newRound,
  phaseOf,
  step,
} from '../games/balls/rules/levels/round';
import {
  ballsIn,
  boxOf,
  cellAt,
  claim,
  gapTo,
  isFree,
  roomFor,
  wholeWall,
} from '../games/balls/rules/fence/yard';

/** How many walls it weighs at a look, how many balls it watches, its error in a ball's heading, and its delay in steps. */
export const SKILLS = {
  newcomer: { walls: 4, watches: 3, misjudges: 0.3, delay: 24, pen: 0 },
  regular: { walls: 8, watches: 5, misjudges: 0.12, delay: 15, pen: 30 },
  expert: { walls: 24, watches: 99, misjudges: 0.02, delay: 8, pen: 90 },
};

const LOOK_EVERY = 20;
/** Five minutes. */
const PATIENCE = 18_000;
const STRIDE = 3;
const FORESIGHT = 130;

/** A ball's places every few steps, as it bounces off solid cells. Hits between balls are not foreseen. */
function foresee(round, ball, error) {
  const { world, grid } = round;
  const radius = world.radius(ball);
  const isOpen = (x, y) => isFree(round, Math.floor(x / grid.cell), Math.floor(y / grid.cell));
  let { x, y } = world.centre(ball);
  let vx = STRIDE * (world.vx(ball) - error * world.vy(ball));
  let vy = STRIDE * (world.vy(ball) + error * world.vx(ball));
  const path = range(FORESIGHT / STRIDE).map(() => {
    if (!isOpen(x + vx + Math.sign(vx) * radius, y)) vx = -vx;
    if (!isOpen(x, y + vy + Math.sign(vy) * radius)) vy = -vy;
    return { x: (x += vx), y: (y += vy) };
  });
  return { radius, at: (steps) => path[Math.min(path.length - 1, Math.floor(steps / STRIDE))] };
}

/** Nothing for a wall that looks as if it would break. */
function worthOf(round, wall, paths, skill) {
  const [back, forth] = [-1, 1].map((sign) => roomFor(round, wall, sign));
  const growth = growthOf(round);
  const whole = wholeWall(round, wall);
  const time = Math.max(back, forth) / growth;
  const watched = paths
    .toSorted((a, b) => gapTo(whole, a.at(0)) - gapTo(whole, b.at(0)))
    .slice(0, skill.watches);
  for (let steps = 0; steps <= time; steps += STRIDE) {
    const reach = (room) => (0.5 + growth * steps < room + growth ? 0.5 + growth * steps : 0.5);
    const box = boxOf(round.grid, wall, reach(back), reach(forth));
    if (watched.some(({ at, radius }) => gapTo(box, at(skill.delay + steps)) < radius + 8))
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

function choose(round, skill, random) {
  const { columns } = round.grid;
  const free = range(round.filled.length).filter((cell) => !round.filled[cell]);
  const paths = ballsIn(round).map((ball) =>
    foresee(round, ball, skill.misjudges * random.between(-1, 1)),
  );
  return range(skill.walls)
    .map(() => {
      const cell = random.pick(free);
      const wall = { column: cell % columns, row: Math.floor(cell / columns) };
      wall.upright = random.chance(0.5);
      return { ...wall, worth: worthOf(round, wall, paths, skill) };
    })
    .filter(({ worth }) => worth !== undefined)
    .sort((a, b) => b.worth - a.worth)[0];
}

/** Gives the round as it ends, or as it stands when the bot's patience does. */
export function playLevel(number, skill, seed) {
  const round = newRound(number);
  const random = Random.seeded(seed);
  const isOn = () => phaseOf(round) === 'playing' && round.log.steps < PATIENCE;
  const wait = (steps) => range(steps).forEach(() => isOn() && step(round));
  while (isOn()) {
    wait(LOOK_EVERY + random.below(LOOK_EVERY));
    const wall = isOn() && choose(round, skill, random);
    if (!wall) continue;
    wait(Math.round(skill.delay * random.between(0.6, 1.4)));
    grow(round, wall.column, wall.row, wall.upright);
    while (isOn() && round.growing) step(round);
  }
  return round;
}
