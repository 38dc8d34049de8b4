import { distance, range, type Point } from '../../../../core/geometry';
import type { Report } from '../../../../core/jobs';
import { Random } from '../../../../core/random';
import type { Course } from '../golf/golf';
import { adjustedShot, FULL_POWER, type Shot } from '../physics/shot';
import { Simulation } from '../physics/simulation';
import type { Difficulty } from '../puzzles/setup';
import type { Puzzle } from '../puzzles/world';
import { afterShot, newRound, phaseOf, shellsLeft } from '../round/round';
import { solve } from '../solver/solver';
import { toleratesError, USUAL_AIM_ERROR } from '../solver/tolerance';
import { shell } from '../table/items';
import { firstPositions, isCircle, SCENERIES, type Layout } from '../table/layout';
import { terrainOf } from '../table/terrain';
import { compose } from './routes';

// The table for a seed depends on every number here, on the solver and on the physics. A test pins some seeds.
const WORK = 220_000;
const RANDOM_SHOTS = 90;
/** `luck` is how many of the random shots may solve the table. `aimError` is what the first shot must tolerate. */
const REQUIREMENTS = {
  easy: { pars: [1], luck: 14, shells: 0, aimError: { degrees: 2, power: 0.06 } },
  medium: { pars: [2], luck: 1, shells: 1, aimError: USUAL_AIM_ERROR },
  hard: { pars: [2, 3, 4], luck: 0, shells: 2, aimError: USUAL_AIM_ERROR },
};
const SHELL_ROOM = 70;

const HARD_SHOT = { turtle: 0, vx: FULL_POWER, vy: 0 };

const table = new Simulation();

/** Whether some shot rolls into a pond without being turned by anything. Such a table is too easy. */
export function hasStraightShot(layout: Layout): boolean {
  const positions = firstPositions(layout);
  const terrain = terrainOf(layout);
  const isTurned = () =>
    table.world.hits.count > 0 ||
    table.events.some(({ kind }) => kind === 'burrow' || kind === 'thorns') ||
    terrain.zoneAt(table.positions[0])?.kind === 'current';
  return range(720).some((half) => {
    table.load(layout, positions).shoot(adjustedShot(HARD_SHOT, half / 2));
    do table.step();
    while (table.isMoving && !isTurned());
    return table.turtles[0].sunk && !isTurned();
  });
}

const luckySolutionsOn = (layout: Layout) =>
  range(RANDOM_SHOTS).filter(
    (index) =>
      phaseOf(
        afterShot(newRound(layout), adjustedShot(HARD_SHOT, (360 * index) / RANDOM_SHOTS)),
      ) === 'solved',
  ).length;

/** Adds shells on open ground along the solution's path. They hint at that path, and reward the player who takes it. */
function withShells(layout: Layout, shots: Shot[], count: number, random: Random): Layout {
  const terrain = terrainOf(layout);
  const way: Point[] = [];
  table.load(layout, firstPositions(layout));
  for (const shot of shots)
    for (table.shoot(shot); table.isMoving; way.push(table.positions[0])) table.step();
  let decorated = layout;
  for (const { x, y } of random.shuffle(way)) {
    const at = shell(Math.round(x), Math.round(y));
    const isClear = decorated.filter(isCircle).every((other) => distance(other, at) > SHELL_ROOM);
    const hasRoom = isClear && terrain.space.isFree(x, y) && !terrain.zoneAt(at);
    if (hasRoom && decorated.length < layout.length + count) decorated = [...decorated, at];
  }
  return decorated;
}

/** Whether the shots solve the table and take every shell, and each tolerates the usual error of aim. */
export function proves(layout: Layout, shots: Shot[]): boolean {
  let round = newRound(layout);
  for (const shot of shots) {
    if (!toleratesError(round, shot)) return false;
    round = afterShot(round, shot);
  }
  return phaseOf(round) === 'solved' && shellsLeft(round) === 0;
}

/** Drafts tables until the solver finds a solution that suits the difficulty. */
export function freshTable(seed: string, difficulty: Difficulty): Omit<Puzzle, 'id'> {
  const random = Random.seeded(`${difficulty} ${seed}`);
  const { pars, luck, shells, aimError } = REQUIREMENTS[difficulty];
  const scenery = random.pick(SCENERIES);
  for (;;) {
    const { layout, idea } = compose(difficulty, random);
    if (hasStraightShot(layout) || luckySolutionsOn(layout) > luck) continue;
    const plan = solve(layout, firstPositions(layout), { work: WORK });
    if (!plan || !pars.includes(plan.score)) continue;
    if (!toleratesError(newRound(layout), plan.shots[0], aimError)) continue;
    const decorated = withShells(layout, plan.shots, random.below(shells + 1), random);
    const proved = proves(decorated, plan.shots) ? decorated : layout;
    return { layout: proved, idea, scenery, par: plan.score, solution: plan.shots };
  }
}

export const dailyTable = (day: string) =>
  freshTable(day, Random.seeded(day).pick(['medium', 'medium', 'hard'] as const));

const HOLE_DIFFICULTIES: Difficulty[] = [
  'easy',
  'easy',
  'medium',
  'easy',
  'medium',
  'medium',
  'easy',
  'medium',
  'hard',
];

/** A hole's par is one more than the solver needs, so that a good player can finish under par. */
export function freshCourse(seed: string, report?: Report): Course {
  const holes = HOLE_DIFFICULTIES.map((difficulty, index) => {
    report?.(index / HOLE_DIFFICULTIES.length);
    const { layout, par } = freshTable(`${seed} hole ${index + 1}`, difficulty);
    return { par: par + 1, layout };
  });
  return { seed, scenery: Random.seeded(seed).pick(SCENERIES), holes };
}
