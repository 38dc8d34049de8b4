import { clamp } from '../../../../core/geometry';
import type { Trace } from './trace';

/** The part of an animation that the search takes. Drawing the way takes the rest. */
export const SEARCH_FRACTION = 0.72;

export interface Moment {
  step: number;
  /** How many cells of the way are drawn. */
  drawn: number;
}

/** What shows at `position`, from 0 to 1, where the search part lasts `steps` steps. */
export function momentOf(trace: Trace, position: number, steps = trace.steps): Moment {
  const step = Math.min(trace.steps, Math.floor((position / SEARCH_FRACTION) * steps + 1e-6));
  const searchEnds = steps > 0 ? (SEARCH_FRACTION * trace.steps) / steps : 0;
  const fraction = clamp((position - searchEnds) / (1 - SEARCH_FRACTION) + 1e-9, 0, 1);
  return { step, drawn: Math.floor(fraction * (trace.path?.length ?? 0)) };
}

/** Milliseconds at speed 1: long enough to follow a small search, and never a chore for a large one. */
export const durationOf = (steps: number) => clamp(Math.sqrt(steps) * 330, 800, 14_000);
