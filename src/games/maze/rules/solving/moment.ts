import { clamp } from '../../../../core/geometry';
import type { Trace } from './trace';

/** The share of an animation that the search takes. Drawing the path takes the rest. */
export const SEARCH_FRACTION = 0.72;

export interface Moment {
  step: number;
  /** How many cells of the path are drawn. */
  drawn: number;
}

/** Returns what is shown at `position`, from 0 to 1. In a race, `steps` are those of the slowest solver. */
export function momentOf(trace: Trace, position: number, steps = trace.steps): Moment {
  const step = Math.min(trace.steps, Math.floor((position / SEARCH_FRACTION) * steps + 1e-6));
  const searchEnds = steps > 0 ? (SEARCH_FRACTION * trace.steps) / steps : 0;
  const fraction = clamp((position - searchEnds) / (1 - SEARCH_FRACTION) + 1e-9, 0, 1);
  return { step, drawn: Math.floor(fraction * (trace.path?.length ?? 0)) };
}

/** An animation's milliseconds at speed 1. A small search is slow enough to follow, and a large one still ends soon. */
export const durationOf = (steps: number) => clamp(Math.sqrt(steps) * 330, 800, 14_000);
