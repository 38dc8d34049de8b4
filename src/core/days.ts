/** Each day's results by game. A day is `YYYY-MM-DD`. */
export type Days = Partial<Record<string, Partial<Record<string, string>>>>;

/** Days in a row with a result. A streak lasts until a whole day has been missed. */
export function streakOf(days: Days, daysAgo: (count: number) => string): number {
  const first = days[daysAgo(0)] ? 0 : 1;
  let streak = 0;
  while (days[daysAgo(first + streak)]) streak++;
  return streak;
}

/** A result is copied between languages, so help shows as a sign. */
export const dailyResult = (result: string, helped: boolean) => (helped ? `${result} 💡` : result);
