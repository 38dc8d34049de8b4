import { numeral } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { measured } from './measured';

/**
 * Formats a measurement, or gives a dash if it cannot be measured yet. It never reads as minus zero. Rounding errors
 * are dropped first, or an exact half could round either way.
 */
export function figure(value: number, decimals: number, unit?: string): string {
  if (!Number.isFinite(value)) return '–';
  const shown = Math.abs(value) < 0.5 / 10 ** decimals ? 0 : Number(value.toFixed(8));
  return t(unit ? measured(shown, decimals, unit) : numeral(shown, decimals));
}
