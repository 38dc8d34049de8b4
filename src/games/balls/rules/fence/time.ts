// Fence runs in steps of a sixtieth of a second, and a log of moves counts in whole milliseconds.
import { STEPS_PER_SECOND } from '../../../../physics/world';

/** The steps of the longest game that can be replayed: one hour. */
export const MOST_STEPS = 60 * 60 * STEPS_PER_SECOND;

/** It rounds up, so that `stepsIn` gives the same steps back. */
export const timeAfter = (steps: number) => Math.ceil((steps * 1000) / STEPS_PER_SECOND);

export const stepsIn = (time: number) => Math.floor((time * STEPS_PER_SECOND) / 1000);
