import type { Text } from '../core/language/phrase';
import { numeral, say } from '../core/language/phrase';
import { clockText } from '../core/text/text';
import type { Measure, Score } from '../session/challenges/contest';

/** A figure with its unit, for a sentence. */
export const amountOf = (measure: Measure, count: number): Text =>
  measure === 'time' ? clockText(count, 2) : say(`result.amount.${measure}`, { count });

const hundredths = (milliseconds: number) => Math.floor(milliseconds / 10);

/** The distance between two figures, as they are shown. */
export function gapOf(measure: Measure, one: number, other: number): Text {
  if (measure !== 'time') return amountOf(measure, Math.abs(one - other));
  const seconds = Math.max(1, Math.abs(hundredths(one) - hundredths(other))) / 100;
  return say('result.seconds', { seconds: numeral(seconds, 2) });
}

/** An unfinished game has no meaningful time or count, so its text says how far it got. */
export const standingText = (measure: Measure, { outcome, figure, progress }: Score): Text =>
  outcome === 'won' || measure === 'score'
    ? amountOf(measure, figure)
    : say('result.outAt', { percent: Math.floor(100 * progress) });
