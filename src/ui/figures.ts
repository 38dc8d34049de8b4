import type { Text } from '../core/phrase';
import { numeral, say } from '../core/phrase';
import { clockText } from '../core/text';
import type { Measure, Standing } from '../session/contest';

/** A figure with its unit, for a sentence. */
export const amountOf = (measure: Measure, count: number): Text =>
  measure === 'time' ? clockText(count, 2) : say(`result.amount.${measure}`, { count });

/** The distance between two figures. */
export const gapOf = (measure: Measure, gap: number): Text =>
  measure === 'time'
    ? say('result.seconds', { seconds: numeral(Math.max(0.01, gap / 1000), 2) })
    : amountOf(measure, gap);

/** A game that was not finished has no time or count to speak of, only how far it got. */
export const standingText = (measure: Measure, { isWon, figure, progress }: Standing): Text =>
  isWon || measure === 'score'
    ? amountOf(measure, figure)
    : say('result.outAt', { percent: Math.floor(100 * progress) });
