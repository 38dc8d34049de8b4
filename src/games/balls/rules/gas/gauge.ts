// Pressure as a gauge feels it: the momentum that the walls take, for each length of wall and each moment.
// Nothing here knows the temperature or the number of particles.
import { NANOMETRE, ZEPTOJOULES, type Side } from './gas';

/** For side A, then for side B: the impulses, the length of wall times the steps, and the number of hits. Last, 1 if it is stale. */
export type Tally = number[];

const IMPULSE = 0;
const EXPOSURE = 1;
const HITS = 2;
const FIELDS = 3;
const STALE = 2 * FIELDS;
export const TALLY_LENGTH = STALE + 1;
/** A tally is a quarter of a second. The gauge shows nothing before it has `fewest`, and follows a moving piston with `moving`. */
export const TALLIES = { fewest: 3, moving: 6, max: 120 };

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
  const most = gauge[0][STALE] ? TALLIES.moving : TALLIES.max;
  if (gauge.push(emptyTally()) > most) gauge.shift();
}

/** While the piston moves, only the last moments count, and they give way as new ones come. */
export function noteMoving(gauge: Gauge): void {
  gauge.splice(0, gauge.length - TALLIES.moving);
  for (const tally of gauge) tally[STALE] = 1;
}

/** In mN/m, with the number of hits behind it. At first it is not a number. */
export function readGauge(gauge: Gauge, side?: Side): { pressure: number; hits: number } {
  const sum = (field: number) =>
    gauge.reduce(
      (total, tally) =>
        total + (side === 1 ? 0 : tally[field]) + (side === 0 ? 0 : tally[FIELDS + field]),
      0,
    );
  const force = gauge.length < TALLIES.fewest ? NaN : sum(IMPULSE) / sum(EXPOSURE);
  return { pressure: force * ZEPTOJOULES * NANOMETRE ** 2, hits: sum(HITS) };
}
