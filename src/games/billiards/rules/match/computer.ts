import { distance, length, range, type Point } from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import { adjustedShot, FULL_POWER, type Shot } from '../physics/shot';
import { TURTLE_RADIUS } from '../table/table';
import { CUE, leftOf, otherSide, playShot, type Match } from './match';

/**
 * For each strength: how many shots the computer tries, and its error of aim, in degrees and as a fraction of power.
 */
export const STRENGTHS = {
  weak: { shots: 10, degrees: 3.5, power: 0.15 },
  fair: { shots: 40, degrees: 1.1, power: 0.07 },
  strong: { shots: 170, degrees: 0.15, power: 0.015 },
};

export type Strength = keyof typeof STRENGTHS;

const RECHECKED = 5;

const pondsOf = ({ layout }: Match) => layout.filter(({ kind }) => kind === 'pond');

function valueOf(match: Match, shot: Shot): number {
  const { turn } = match;
  const after = playShot(match, shot);
  const toGo = after.positions
    .filter(({ coat, sunk }) => coat === turn && !sunk)
    .reduce(
      (sum, turtle) => sum + Math.min(...pondsOf(match).map((pond) => distance(pond, turtle))),
      0,
    );
  const rivals = leftOf(after.positions, otherSide(turn));
  return (
    70 * rivals -
    (rivals === 0 ? 1000 : 0) -
    100 * leftOf(after.positions, turn) +
    (after.turn === turn ? 50 : 0) -
    toGo / 20
  );
}

/** Shots that knock one of the side's own turtles towards a pond. The easiest come first. */
function obviousShots(match: Match): Shot[] {
  const cue = match.positions[CUE];
  const unit = (from: Point, to: Point) => ({
    x: (to.x - from.x) / distance(from, to),
    y: (to.y - from.y) / distance(from, to),
  });
  return match.positions
    .filter(({ coat, sunk }) => coat === match.turn && !sunk)
    .flatMap((turtle) =>
      pondsOf(match).map((pond) => {
        const onward = unit(turtle, pond);
        const aim = unit(cue, {
          x: turtle.x - 2 * TURTLE_RADIUS * onward.x,
          y: turtle.y - 2 * TURTLE_RADIUS * onward.y,
        });
        return { aim, ease: aim.x * onward.x + aim.y * onward.y - distance(turtle, pond) / 800 };
      }),
    )
    .sort((a, b) => b.ease - a.ease)
    .slice(0, 12)
    .flatMap(({ aim }) =>
      [0.7, 0.97].map((power) => ({
        turtle: CUE,
        vx: aim.x * power * FULL_POWER,
        vy: aim.y * power * FULL_POWER,
      })),
    );
}

/** Simulates shots until `outOfTime` says to stop. Returns the best one, with a random error such as a person makes. */
export function chooseShot(
  match: Match,
  strength: Strength,
  random: Random,
  outOfTime = () => false,
): Shot {
  const { shots, degrees, power } = STRENGTHS[strength];
  const anyShot = () =>
    adjustedShot(
      { turtle: CUE, vx: FULL_POWER, vy: 0 },
      random.between(0, 360),
      random.between(0.55, 1),
    );
  const tried: { shot: Shot; value: number }[] = [];
  for (const shot of [...obviousShots(match), ...range(shots).map(anyShot)].slice(0, shots)) {
    if (tried.length === 0 || !outOfTime()) tried.push({ shot, value: valueOf(match, shot) });
  }
  const best = tried.sort((a, b) => b.value - a.value).slice(0, RECHECKED);
  // The best shots are tried again slightly off, so that a shot which works only by luck is not chosen.
  if (!outOfTime())
    for (const each of best)
      each.value +=
        valueOf(match, adjustedShot(each.shot, degrees)) +
        valueOf(match, adjustedShot(each.shot, -degrees));
  const { shot } = best.sort((a, b) => b.value - a.value)[0];
  const stray = () => random.between(-1, 1) + random.between(-1, 1) + random.between(-1, 1);
  return adjustedShot(
    shot,
    degrees * stray(),
    Math.min(1 + power * stray(), FULL_POWER / length(shot.vx, shot.vy)),
  );
}
