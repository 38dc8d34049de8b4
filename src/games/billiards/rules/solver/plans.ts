import type { Shot } from '../physics/shot';
import type { Round } from '../round/round';
import { firstPositions, type Layout } from '../table/layout';
import { solve, type Plan } from './solver';

/** The budgets, in steps of the simulation. */
const HINT = { work: 600_000, patience: 220_000 };
const PAR_WORK = 1_500_000;

export interface HintQuestion extends Pick<Round, 'layout' | 'positions'> {
  /** The number of shots that are left within par. */
  enough?: number;
  /** The rest of the last plan, or of the stored solution. */
  lead?: Shot[];
}

export const planFrom = ({ layout, positions, enough = 1, lead }: HintQuestion): Plan | undefined =>
  solve(layout, positions, { ...HINT, enough: Math.max(1, enough), lead });

/** A longer search than a hint's. Its score becomes the par of a table that a player has made. */
export const bestPlanOn = (layout: Layout): Plan | undefined =>
  solve(layout, firstPositions(layout), { work: PAR_WORK });
