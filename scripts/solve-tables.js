// Finds a solution within par for each puzzle whose stored one does not work, and stores it.
// It prefers shots with few bounces and much room for error, since a solution is also the hint.
import { writeFileSync } from 'node:fs';
import { distance, range } from '../src/core/geometry';
import { PUZZLES } from '../src/games/billiards/rules/puzzles';
import { FULL_POWER, Simulation } from '../src/games/billiards/rules/simulation';
import {
  afterShot,
  newRound,
  puzzlePhase,
  shotsTaken,
  varied,
} from '../src/games/billiards/rules/round';
import { forgives } from '../src/games/billiards/rules/tolerance';

const POWERS = [0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.96];
const BRANCHES = 10;

const table = new Simulation();
const left = (positions) => positions.filter(({ sunk }) => !sunk).length;

function outcomes({ layout, positions }) {
  const shooters = [...positions.keys()].filter(
    (turtle) => positions[turtle].coat === 'green' && !positions[turtle].sunk,
  );
  return shooters
    .flatMap((turtle) =>
      POWERS.flatMap((power) =>
        range(360).map((degrees) => {
          const { vx, vy } = varied({ turtle, vx: FULL_POWER, vy: 0 }, degrees, power);
          const shot = { turtle, vx: Number(vx.toFixed(3)), vy: Number(vy.toFixed(3)) };
          let bounces = 0;
          for (
            table.load(layout, positions).shoot(shot);
            table.isMoving;
            bounces += table.world.hits.count
          )
            table.step();
          return { shot, power, bounces, positions: table.positions, penalties: table.penalties };
        }),
      ),
    )
    .filter(({ penalties }) => penalties === 0);
}

function solve(round, shots) {
  if (puzzlePhase(round) === 'solved') return [];
  if (shots === 0 || puzzlePhase(round) === 'stuck') return undefined;
  const ponds = round.layout.filter(({ kind }) => kind === 'pond');
  const toGo = (positions) =>
    positions.reduce(
      (sum, turtle) =>
        sum + (turtle.sunk ? 0 : 400 + Math.min(...ponds.map((pond) => distance(pond, turtle)))),
      0,
    );
  const ranked = outcomes(round)
    .filter(({ positions }) =>
      shots > 1
        ? puzzlePhase({ positions }) !== 'stuck' && left(positions) > 0
        : left(positions) === 0,
    )
    .map((each) => ({
      ...each,
      cost: toGo(each.positions) + 70 * each.bounces + 20 * Math.abs(each.power - 0.7),
    }))
    .sort((a, b) => a.cost - b.cost);
  for (const degrees of [2, 1, 0.5]) {
    const tried = [];
    for (const { shot, positions } of ranked.slice(0, degrees === 0.5 ? 1500 : 60)) {
      const isNew = tried.every((other) =>
        other.some((turtle, index) => distance(turtle, positions[index]) > 70),
      );
      if (
        tried.length === BRANCHES ||
        !isNew ||
        !forgives(round, shot, degrees, 0.02) ||
        !forgives(round, shot, 0.5, 0.02)
      )
        continue;
      tried.push(positions);
      const rest = solve(afterShot(round, shot), shots - 1);
      if (rest) return [shot, ...rest];
    }
  }
  return undefined;
}

function works({ layout, solution, par }) {
  const end = solution.reduce(
    (round, shot) => round && forgives(round, shot, 0.5, 0.02) && afterShot(round, shot),
    newRound(layout),
  );
  return end && puzzlePhase(end) === 'solved' && shotsTaken(end) <= par;
}

const solutions = PUZZLES.map((puzzle) => {
  const solution = works(puzzle) ? puzzle.solution : solve(newRound(puzzle.layout), puzzle.par);
  if (!solution) console.error(`${puzzle.id}: no solution within par`);
  if (!solution) process.exitCode = 1;
  return [puzzle.id, solution];
});
writeFileSync(
  'assets/levels/solutions.json',
  `${JSON.stringify(Object.fromEntries(solutions), null, 2)}\n`,
);
