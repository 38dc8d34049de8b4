import { byKey } from '../../../../storage/merge';

export interface Tally {
  played: number;
  won: number;
}

/** Each device counts its own games, so that merging adds two devices' counts but never one device's twice. */
export type Tallies = Partial<Record<string, Tally>>;

export function withGame(tallies: Tallies, device: string, isWon: boolean): Tallies {
  const { played = 0, won = 0 } = tallies[device] ?? {};
  return { ...tallies, [device]: { played: played + 1, won: won + Number(isWon) } };
}

export const mergedTallies = byKey((mine: Tally, theirs) => ({
  played: Math.max(mine.played, theirs.played),
  won: Math.max(mine.won, theirs.won),
}));

/**
 * A tally that was migrated from version 1 has no device. Its key lists the dates of its best wins instead.
 * Two such tallies that share a date are the same history, backed up at two times, so only the larger one counts.
 */
export function totalOf(tallies: Tallies): Tally {
  const counts = Object.entries(tallies)
    .flatMap(([name, tally]) => (tally ? [{ ...tally, name }] : []))
    .sort((a, b) => b.played - a.played || b.won - a.won);
  const total = { played: 0, won: 0 };
  const seen = new Set<string>();
  for (const { name, played, won } of counts) {
    const wins = name.split(' ').slice(1);
    if (!wins.some((date) => seen.has(date))) {
      total.played += played;
      total.won += won;
    }
    wins.forEach((date) => seen.add(date));
  }
  return total;
}
