// Averages, each with the margin within which the true value lies with 95% confidence.
import { sum } from '../core/lists';

export interface Estimate {
  mean: number;
  /** It is undefined for a single sample. */
  margin?: number;
  samples: number;
}

const Z = 1.96;
/** Student's t for 2, 3, 4 and 5 samples. From there on, a short series is within 1% of it. */
const FIRST_T = [12.71, 4.3, 3.18, 2.78];

const studentT = (freedom: number) =>
  FIRST_T.at(freedom - 1) ?? Z + 2.372 / freedom + 2.823 / freedom ** 2;

/** Returns undefined if there are no values. */
export function meanOf(values: number[]): Estimate | undefined {
  const samples = values.length;
  if (samples === 0) return undefined;
  const mean = sum(values) / samples;
  if (samples === 1) return { mean, samples };
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (samples - 1);
  return { mean, samples, margin: studentT(samples - 1) * Math.sqrt(variance / samples) };
}

/**
 * The share of ones among zeros and ones, in percent. The margin reaches to the farther end of Wilson's interval,
 * because the usual formula would give no margin at all to a bot that has never won.
 */
export function shareOf(values: number[]): Estimate | undefined {
  const samples = values.length;
  if (samples === 0) return undefined;
  const share = sum(values) / samples;
  const weight = Z ** 2 / samples;
  const centre = (share + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  return { mean: 100 * share, samples, margin: 100 * (reach + Math.abs(centre - share)) };
}
