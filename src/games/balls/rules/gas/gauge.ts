// Measures pressure as a real gauge does: the momentum that the walls take, per length of wall and per time.
// It does not use the temperature or the number of particles, so the gas law is a real test.
import { NANOMETRE, ZEPTOJOULES } from './units';
import type { Side } from './vessel';

/**
 * The measurements of a quarter of a second. Sides A and B each have three numbers: the sum of the impulses, the
 * length of wall times the steps, and the number of hits. The last number is 1 if the piston has moved since.
 */
export type Sample = number[];

const IMPULSE = 0;
const EXPOSURE = 1;
const HITS = 2;
const FIELDS = 3;
const STALE = 2 * FIELDS;
export const SAMPLE_LENGTH = STALE + 1;
/**
 * The gauge shows nothing until it has `fewest` samples. It keeps `moving` samples while the piston moves, and
 * otherwise `max`.
 */
export const SAMPLES = { fewest: 3, moving: 6, max: 120 };

/** The samples from oldest to newest. The last one is still being added to. */
export type Gauge = Sample[];

const emptySample = (): Sample => Array<number>(SAMPLE_LENGTH).fill(0);

export const newGauge = (): Gauge => [emptySample()];

export function addHit(gauge: Gauge, side: Side, impulse: number): void {
  gauge[gauge.length - 1][side * FIELDS + IMPULSE] += impulse;
  gauge[gauge.length - 1][side * FIELDS + HITS]++;
}

export function addWallLength(gauge: Gauge, side: Side, length: number): void {
  gauge[gauge.length - 1][side * FIELDS + EXPOSURE] += length;
}

export function nextSample(gauge: Gauge): void {
  const most = gauge[0][STALE] ? SAMPLES.moving : SAMPLES.max;
  if (gauge.push(emptySample()) > most) gauge.shift();
}

/**
 * While the piston moves, the pressure changes. Only the latest samples are kept, and each new one replaces the
 * oldest.
 */
export function markMoving(gauge: Gauge): void {
  gauge.splice(0, gauge.length - SAMPLES.moving);
  for (const sample of gauge) sample[STALE] = 1;
}

/** The samples that were taken since the piston last moved. */
export const stillSamples = (gauge: Gauge): Gauge => gauge.filter((sample) => !sample[STALE]);

/**
 * About twice the standard error of a pressure, as a share of it. An atom returns to the walls at a steady rate, so
 * the error falls faster than the square root of the hits, as it would if they came by pure chance.
 */
export const uncertaintyOf = (hits: number, particles: number) =>
  hits > 0 ? Math.sqrt(particles) / hits : Infinity;

/**
 * Returns the pressure in mN/m, and the number of hits that it comes from. The pressure is NaN until there are enough
 * samples.
 */
export function readGauge(gauge: Gauge, side?: Side): { pressure: number; hits: number } {
  const sum = (field: number) =>
    gauge.reduce(
      (total, sample) =>
        total + (side === 1 ? 0 : sample[field]) + (side === 0 ? 0 : sample[FIELDS + field]),
      0,
    );
  const force = gauge.length < SAMPLES.fewest ? NaN : sum(IMPULSE) / sum(EXPOSURE);
  return { pressure: force * ZEPTOJOULES * NANOMETRE ** 2, hits: sum(HITS) };
}
