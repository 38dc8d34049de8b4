// The shots that the solver tries. A fan is a set of shots in all directions and at many powers.
import { distance, range, type Point } from '../../../../core/geometry';
import { adjustedShot, FULL_POWER, type Shot } from '../physics/shot';
import { isAwake, isCircle, type Layout, type Positions } from '../table/layout';

const FAN = 260;
/** Irrational steps never repeat, so each further fan fills the gaps of the earlier ones. */
const GOLDEN = { degrees: 137.507_764, power: 0.414_213_562 };
/** The most power is below full, so that a player who shoots slightly too hard can still make the shot. */
const POWER = { least: 0.14, most: 0.97 };
const MOST_AIMED = 240;

/** Rounds a shot to four decimals, so that a stored solution is short and reads back exactly. */
const rounded = ({ turtle, vx, vy }: Shot): Shot => ({
  turtle,
  vx: Math.round(1e4 * vx) / 1e4 + 0,
  vy: Math.round(1e4 * vy) / 1e4 + 0,
});

const awakeIn = (positions: Positions) =>
  [...positions.keys()].filter((turtle) => isAwake(positions[turtle]));

/** Nearly half of a fan's shots are hard ones, because a pond takes a turtle at any speed. */
export function fanFrom(positions: Positions, fansBefore: number): Shot[] {
  const awake = awakeIn(positions);
  const size = Math.round(FAN * Math.min(1.5, awake.length));
  return range(size).map((index) => {
    const number = Math.floor((fansBefore * size + index) / awake.length);
    const share = Math.min(1, 1.8 * ((number * GOLDEN.power) % 1));
    const turtle = awake[(fansBefore * size + index) % awake.length];
    const power = POWER.least + share * (POWER.most - POWER.least);
    return rounded(adjustedShot({ turtle, vx: FULL_POWER, vy: 0 }, number * GOLDEN.degrees, power));
  });
}

export function shotsAround(shot: Shot, degrees: number[], powers: number[]): Shot[] {
  const most = POWER.most * FULL_POWER;
  return degrees
    .flatMap((turn) => powers.map((power) => rounded(adjustedShot(shot, turn, power))))
    .filter(({ vx, vy }) => vx * vx + vy * vy <= most * most + 0.01);
}

/** The shots that a player would try first: at each pond, burrow and switch, and across the width of each sleeper. */
export function aimedShots(layout: Layout, positions: Positions): Shot[] {
  const spots = layout.filter(isCircle).filter(({ kind }) => /pond|burrow|switch/.test(kind));
  const sleepers = positions.filter(({ coat, sunk }) => coat === 'sleepy' && !sunk);
  return awakeIn(positions)
    .slice(0, 4)
    .flatMap((turtle) => {
      const from = positions[turtle];
      const aimAt = (to: Point, sideways: number[], powers: number[]) => {
        const way = Math.max(1, distance(from, to));
        const [vx, vy] = [to.x - from.x, to.y - from.y].map((part) => (FULL_POWER * part) / way);
        const degrees = sideways.map((units) => (180 * units) / way / Math.PI);
        return shotsAround({ turtle, vx, vy }, degrees, powers);
      };
      const softToHard = range(12).map((step) => 0.2 + 0.07 * step);
      return [
        ...spots.flatMap((spot) => aimAt(spot, [0], spot.kind === 'pond' ? [0.9] : softToHard)),
        ...sleepers.flatMap((each) =>
          aimAt(
            each,
            range(11).map((step) => 4.6 * (step - 5)),
            [0.45, 0.7, 0.95],
          ),
        ),
      ];
    })
    .slice(0, MOST_AIMED);
}
