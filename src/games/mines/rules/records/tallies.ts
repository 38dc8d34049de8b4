import { byKey } from '../../../../storage/merge';

export interface Tally {
  played: number;
  won: number;
}

/** Each device counts its own games, so that merging adds two devices' counts but never one device's twice. */
export type Tallies = Partial<Record<string, Tally>>;

/** Version 1 named no device. Such a count goes by this word and the dates of its best wins. */
const UNNAMED = 'unnamed';

export const unnamedTally = (tally: Tally, winDates: number[]): Tallies => ({
  [[UNNAMED, ...winDates].join(' ')]: tally,
});

export function withGame(tallies: Tallies, device: string, isWon: boolean): Tallies {
  const { played = 0, won = 0 } = tallies[device] ?? {};
  return { ...tallies, [device]: { played: played + 1, won: won + Number(isWon) } };
}

export const mergedTallies = byKey((mine: Tally, theirs) => ({
  played: Math.max(mine.played, theirs.played),
  won: Math.max(mine.won, theirs.won),
}));

/** Unnamed counts that share a win are one past at two times, so only the longer of them counts. */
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
