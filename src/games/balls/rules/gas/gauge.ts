// Pressure as a gauge feels it: the momentum that the walls take, for each length of wall and each moment.
// Nothing here knows the temperature or the number of particles.
import { NANOMETRE, ZEPTOJOULES, type Side } from './gas';

/** For side A, then for side B: the impulses, the length of wall times the steps, and the number of hits. */
export type Tally = number[];

const [IMPULSE, EXPOSURE, HITS, FIELDS] = [0, 1, 2, 3];
export const TALLY_LENGTH = 2 * FIELDS;
/** A tally is a quarter of a second. The gauge averages over 2 to 30 seconds. */
export const TALLIES = { min: 8, max: 120 };

/** The latest tally last. It is still being added to. */
export type Gauge = Tally[];

const emptyTally = (): Tally => Array<number>(TALLY_LENGTH).fill(0);

export const newGauge = (): Gauge => [emptyTally()];

export function noteHit(gauge: Gauge, side: Side, impulse: number): void {
  gauge[gauge.length - 1][side * FIELDS + IMPULSE] += impulse;
  gauge[gauge.length - 1][side * FIELDS + HITS]++;
}

export function noteWalls(gauge: Gauge, side: Side, length: number): void {
  gauge[gauge.length - 1][side * FIELDS + EXPOSURE] += length;
}

export function nextTally(gauge: Gauge): void {
  if (gauge.push(emptyTally()) > TALLIES.max) gauge.shift();
}

/** A gas that is being changed is measured over the last moments only. */
export const shorten = (gauge: Gauge) => void gauge.splice(0, gauge.length - TALLIES.min);

/** In mN/m, with the number of hits behind it. Before the first step it is not a number. */
export function readGauge(gauge: Gauge, side?: Side): { pressure: number; hits: number } {
  const sum = (field: number) =>
    gauge.reduce(
      (total, tally) =>
        total + (side === 1 ? 0 : tally[field]) + (side === 0 ? 0 : tally[FIELDS + field]),
      0,
    );
  return {
    pressure: (sum(IMPULSE) / sum(EXPOSURE)) * ZEPTOJOULES * NANOMETRE ** 2,
    hits: sum(HITS),
  };
}
