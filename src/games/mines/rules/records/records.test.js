import { expect, it } from 'vitest';
import { NO_RECORDS, withResult } from './records';

it('keeps the five best times, the win rate and the best figures', () => {
  const wins = [9, 3, 7, 5, 8, 4].map((seconds) => ({
    won: true,
    time: 1000 * seconds,
    bbbv: 12,
    clicks: 10 + seconds,
  }));
  const records = [...wins, { won: false }, undefined].reduce(
    (all, game) => withResult(all, game, 'here'),
    NO_RECORDS,
  );
  expect(records).toMatchObject({
    tallies: { here: { played: 8, won: 6 } },
    bestRate: 4,
    bestEfficiency: 92,
    highestBbbv: 12,
  });
  expect(records.fastest.map(({ time }) => time / 1000)).toEqual([3, 4, 5, 7, 8]);
});
