import { distance } from '../../../../core/geometry';
import { adjustedShot, type Shot } from '../physics/shot';
import { Simulation } from '../physics/simulation';
import { shellsTaken, type Layout, type Positions } from '../table/layout';

/** How far off a shot may be, in degrees and in fraction of power. */
export interface AimError {
  degrees: number;
  power: number;
}

/** What every proved shot forgives. */
export const USUAL_AIM_ERROR: AimError = { degrees: 0.5, power: 0.02 };

/** A turtle that is left for a later shot has to stop this near its place. */
const NEAR = 30;

export interface Outcome {
  positions: Positions;
  penalties: number;
  areGatesOpen: boolean;
}

const isAlike = (meant: Outcome, { positions, penalties, areGatesOpen }: Outcome) =>
  penalties === 0 &&
  areGatesOpen === meant.areGatesOpen &&
  shellsTaken(positions).length >= shellsTaken(meant.positions).length &&
  positions.every(
    (turtle, index) =>
      turtle.sunk === meant.positions[index].sunk &&
      (turtle.sunk || distance(turtle, meant.positions[index]) < NEAR),
  );

/** Whether a shot still does its job when it slips, in any combination. `play` gives a shot's outcome. */
export function worksDespiteError(
  play: (shot: Shot) => Outcome,
  shot: Shot,
  slip: AimError,
): boolean {
  const meant = play(shot);
  return (
    meant.penalties === 0 &&
    [-slip.degrees, slip.degrees, 0].every((turn) =>
      [1 - slip.power, 1 + slip.power, 1].every(
        (scale) =>
          (turn === 0 && scale === 1) || isAlike(meant, play(adjustedShot(shot, turn, scale))),
      ),
    )
  );
}

const table = new Simulation();

export function toleratesError(
  { layout, positions }: { layout: Layout; positions: Positions },
  shot: Shot,
  slip = USUAL_AIM_ERROR,
): boolean {
  return worksDespiteError(
    (each) => {
      table.load(layout, positions).shoot(each).toRest();
      const { penalties, areGatesOpen } = table;
      return { positions: table.positions, penalties, areGatesOpen };
    },
    shot,
    slip,
  );
}
