import type { Shot } from '../physics/shot';
import type { Round } from '../round/round';
import { firstPositions, type Layout } from '../table/layout';
import { solve, type Plan } from './solver';

/** In steps of the world. */
const HINT = { work: 600_000, patience: 220_000 };
const PAR_WORK = 1_500_000;

export interface HintQuestion extends Pick<Round, 'layout' | 'positions'> {
  /** What is left of par. */
  enough?: number;
  /** What is left of the last plan, or of the stored solution. */
  lead?: Shot[];
}

export const planFrom = ({ layout, positions, enough = 1, lead }: HintQuestion): Plan | undefined =>
  solve(layout, positions, { ...HINT, enough: Math.max(1, enough), lead });

/** A longer search, whose score is the par of a player's own table. */
export const bestPlanOn = (layout: Layout): Plan | undefined =>
  solve(layout, firstPositions(layout), { work: PAR_WORK });
