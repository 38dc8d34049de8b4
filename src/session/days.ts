import type { Days } from '../core/formats';

const DAY = 24 * 60 * 60 * 1000;

export const dayBefore = (day: string, count = 1) =>
  new Date(Date.parse(day) - count * DAY).toISOString().slice(0, 10);

/** Days in a row with a result. A streak lasts until a whole day has been missed. */
export function streakOf(days: Days, today: string): number {
  const first = days[today] ? 0 : 1;
  let streak = 0;
  while (days[dayBefore(today, first + streak)]) streak++;
  return streak;
}
