import { clamp } from '../../../../core/geometry';
import type { Playfield } from './playfield';
import { rowsWaiting } from './rubble';

/** A pile lower than this share of the well is no danger, and one higher than that is the greatest. */
const SAFE = 0.2;
const DIRE = 0.85;

/** How near a player is to topping out, from 0 to 1. Rubble that is on its way counts too. */
export function dangerOf(field: Playfield): number {
  const filled = (field.well.pileHeight + rowsWaiting(field)) / field.well.height;
  return clamp((filled - SAFE) / (DIRE - SAFE), 0, 1);
}
