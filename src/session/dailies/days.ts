import type { Days } from '../../storage/formats';
import { range } from '../../core/geometry';

const DAY = 24 * 60 * 60 * 1000;

export const dayBefore = (day: string, count = 1) =>
  new Date(Date.parse(day) - count * DAY).toISOString().slice(0, 10);

/** Whether a text is a day of the calendar, written `YYYY-MM-DD`. */
export const isDay = (text: string) => !isNaN(Date.parse(text)) && dayBefore(text, 0) === text;

/** The days of a month, given as `YYYY-MM`. Undefined entries come first, so that each week begins on a Monday. */
export function weeksOf(month: string): (string | undefined)[] {
  const first = `${month}-01`;
  const gaps = (new Date(first).getUTCDay() + 6) % 7;
  const days = range(31).map((index) => dayBefore(first, -index));
  return [
    ...Array<undefined>(gaps).fill(undefined),
    ...days.filter((day) => day.startsWith(month)),
  ];
}

/** Days in a row with a result. A streak lasts until a whole day has been missed. */
export function streakOf(days: Days, today: string): number {
  const first = days[today] ? 0 : 1;
  let streak = 0;
  while (days[dayBefore(today, first + streak)]) streak++;
  return streak;
}
