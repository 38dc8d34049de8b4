import { distance } from '../../../../core/geometry';
import { adjustedShot, type Shot } from '../physics/shot';
import { Simulation } from '../physics/simulation';
import { shellsTaken, type Layout, type Positions } from '../table/layout';

/** How far a shot may be off: in degrees, and as a fraction of its power. */
export interface AimError {
  degrees: number;
  power: number;
}

/** The error of a careful player. Every shot of a solution must still work with it. */
export const USUAL_AIM_ERROR: AimError = { degrees: 0.5, power: 0.02 };

/** A turtle that is left for a later shot must stop within this distance of its planned place. */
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

/** Whether a shot has much the same outcome with every combination of errors. `play` simulates a shot. */
export function worksDespiteError(
  play: (shot: Shot) => Outcome,
  shot: Shot,
  aimError: AimError,
): boolean {
  const meant = play(shot);
  return (
    meant.penalties === 0 &&
    [-aimError.degrees, aimError.degrees, 0].every((turn) =>
      [1 - aimError.power, 1 + aimError.power, 1].every(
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
  aimError = USUAL_AIM_ERROR,
): boolean {
  return worksDespiteError(
    (each) => {
      table.load(layout, positions).shoot(each).toRest();
      const { penalties, areGatesOpen } = table;
      return { positions: table.positions, penalties, areGatesOpen };
    },
    shot,
    aimError,
  );
}
