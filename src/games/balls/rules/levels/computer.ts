// Chooses walls as a person might. It sees where the balls are heading, misjudges that a little, and reacts late.
import { range } from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import { ballsIn, cellAt, distanceToBox, isFree, type Wall } from '../fence/field';
import { claim } from '../fence/ground';
import { finishedWallBox, roomFor, wallBox } from '../fence/walls';
import { levelOf } from './levels';
import type { Round } from './round';
import { growthOf, LARGEST_PEN } from './rules';

/**
 * `walls` is how many walls the computer rates at each look, and `watches` how many balls it takes into account.
 * `misjudges` is its error in a ball's heading, `delay` its reaction time in steps, and `pen` how much it values a
 * pen.
 */
export const SKILLS = {
  newcomer: { walls: 4, watches: 3, misjudges: 0.3, delay: 24, pen: 0 },
  regular: { walls: 8, watches: 5, misjudges: 0.12, delay: 15, pen: 30 },
  expert: { walls: 24, watches: 99, misjudges: 0.02, delay: 8, pen: 90 },
};

type Skill = typeof SKILLS.regular;
type Path = ReturnType<typeof predictPath>;

const STRIDE = 3;
const PREDICTED_STEPS = 130;

/** Predicts where a ball will be every few steps, as it bounces off solid cells. Hits between balls are left out. */
function predictPath(round: Round, ball: number, error: number) {
  const { world, grid } = round;
  const radius = world.radius(ball);
  const isOpen = (x: number, y: number) =>
    isFree(round, Math.floor(x / grid.cell), Math.floor(y / grid.cell));
  let { x, y } = world.centre(ball);
  let vx = STRIDE * (world.vx(ball) - error * world.vy(ball));
  let vy = STRIDE * (world.vy(ball) + error * world.vx(ball));
  const path = range(PREDICTED_STEPS / STRIDE).map(() => {
    if (!isOpen(x + vx + Math.sign(vx) * radius, y)) vx = -vx;
    if (!isOpen(x, y + vy + Math.sign(vy) * radius)) vy = -vy;
    return { x: (x += vx), y: (y += vy) };
  });
  return {
    radius,
    at: (steps: number) => path[Math.min(path.length - 1, Math.floor(steps / STRIDE))],
  };
}

/** Rates a wall by what it would win. Returns undefined if the wall looks as if it would break. */
function rate(round: Round, wall: Wall, paths: Path[], skill: Skill) {
  const [back, forth] = [-1, 1].map((sign) => roomFor(round, wall, sign));
  const growth = growthOf(round);
  const whole = finishedWallBox(round, wall);
  const time = Math.max(back, forth) / growth;
  const watched = [...paths]
    .sort((a, b) => distanceToBox(whole, a.at(0)) - distanceToBox(whole, b.at(0)))
    .slice(0, skill.watches);
  for (let steps = 0; steps <= time; steps += STRIDE) {
    const reach = (room: number) =>
      0.5 + growth * steps < room + growth ? 0.5 + growth * steps : 0.5;
    const box = wallBox(round.grid, wall, reach(back), reach(forth));
    if (watched.some(({ at, radius }) => distanceToBox(box, at(skill.delay + steps)) < radius + 8))
      return undefined;
  }
  const places = paths.map(({ at }) => at(skill.delay + time / 2));
  const after = { ...round };
  const sizes = claim(after, whole, places).map(({ size }) => size);
  const isWon = (cell: number) => after.filled[cell] > round.filled[cell];
  const pens = sizes.filter((size) => size > 0 && size <= LARGEST_PEN).length;
  const pickups = levelOf(round).pickups.filter((at) => isWon(cellAt(round.grid, at))).length;
  const cells = range(round.filled.length).filter(isWon).length;
  return cells + 12 * sizes.length + skill.pen * (pens + pickups / 2);
}

/** Returns undefined if every wall that it looks at would break. */
export function chooseWall(round: Round, skill: Skill, random: Random): Wall | undefined {
  const { columns } = round.grid;
  const free = range(round.filled.length).filter((cell) => !round.filled[cell]);
  const paths = ballsIn(round).map((ball) =>
    predictPath(round, ball, skill.misjudges * random.between(-1, 1)),
  );
  return range(skill.walls)
    .flatMap(() => {
      const cell = random.pick(free);
      const upright = random.chance(0.5);
      const wall = { column: cell % columns, row: Math.floor(cell / columns), upright };
      const rating = rate(round, wall, paths, skill);
      return rating === undefined ? [] : [{ wall, rating }];
    })
    .sort((a, b) => b.rating - a.rating)
    .at(0)?.wall;
}
