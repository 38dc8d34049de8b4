// Games that earlier releases stored had no attempt. They get one from what they did hold.
import { expect, it } from 'vitest';
import { walkFormat } from '../rules/formats';
import { dailyWalk, newWalk } from '../rules/walk/walk';
import { entry } from '../../../testing/formats';
import { fixture, sessionWith } from '../../../testing/older-saves';

const walkText = (walk, more, version) =>
  entry('maze-walk', { ...JSON.parse(walkFormat.encode(walk)).data, ...more }, version);

it.each([
  [newWalk(5, 1.5, 'a'), { level: 5 }, 1, { kind: 'level', level: 5 }],
  [newWalk(7, 1.5, 'a'), { level: 7 }, 1, { kind: 'level', level: 7 }],
  [newWalk(7, 1, 'a'), { kind: 'level', level: 7 }, 2, { kind: 'level', level: 7 }],
  [newWalk(1, 1, 'a'), { kind: 'given', level: 1 }, 2, { kind: 'given' }],
  [dailyWalk('2026-12-25'), { level: 7 }, 1, { kind: 'daily', day: '2026-12-25' }],
  [dailyWalk('2026-12-24'), { kind: 'daily', level: 7 }, 2, { kind: 'daily', day: '2026-12-24' }],
  [dailyWalk('2026-11-01'), { level: 7 }, 1, { kind: 'given' }],
])('a walk keeps where it came from: %#', async (walk, more, version, origin) => {
  const session = await sessionWith('maze/walk', 'maze-walk', walkText(walk, more, version));
  expect(session.attempt.origin).toEqual(origin);
});

it('watches a walk from before steps were timed at an even pace, and can send it', async () => {
  const session = await sessionWith('maze/walk', 'maze-walk', fixture('maze-walk.v3'));
  const { trail, times, time } = session.state;
  expect([times.length, times[0], times[14], times.at(-1)]).toEqual([trail.length, 0, 1687, time]);
  expect(session.challenges.contest.rerun(session.state).game.time).toBe(3374);
});
