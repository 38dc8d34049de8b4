import { expect, it } from 'vitest';
import { checkLog } from '../../engine/check-log';
import { logOf } from '../../engine/move-log';
import { walkFormat } from '../../games/maze/rules/walk/formats';
import { dailyMaze, levelMaze } from '../../games/maze/rules/walk/levels';
import { Device } from '../../testing/device';
import { drivers } from '../../testing/drivers/all';
import { entry } from '../../testing/formats';
import { fixture, sessionWith } from '../../testing/older-saves';

const dataOf = (maze) => JSON.parse(walkFormat.encode(logOf({ maze }))).data;

it.each([
  [levelMaze(5, 1.5, 'a'), { level: 5 }, 1, { kind: 'level', level: 5 }],
  [levelMaze(7, 1.5, 'a'), { level: 7 }, 1, { kind: 'level', level: 7 }],
  [levelMaze(7, 1, 'a'), { kind: 'level', level: 7 }, 2, { kind: 'level', level: 7 }],
  [levelMaze(1, 1, 'a'), { kind: 'given', level: 1 }, 2, { kind: 'given' }],
  [dailyMaze('2026-12-25'), { level: 7 }, 1, { kind: 'daily', day: '2026-12-25' }],
  [dailyMaze('2026-12-24'), { kind: 'daily', level: 7 }, 2, { kind: 'daily', day: '2026-12-24' }],
  [levelMaze(7, 1, '2026-11-01'), { level: 7 }, 1, { kind: 'given' }],
])(
  'a walk without an attempt keeps where it came from: %#',
  async (maze, more, version, origin) => {
    const text = entry('maze-walk', { ...dataOf(maze), ...more }, version);
    const session = await sessionWith('maze/walk', 'maze-walk', text);
    expect(session.attempt.origin).toEqual(origin);
  },
);

it('watches a walk from before steps were timed at an even pace, and can send it', async () => {
  const { game, rules } = await sessionWith('maze/walk', 'maze-walk', fixture('maze-walk.v3'));
  expect([game.moves.length, game.moves[13].time, game.time]).toEqual([28, 1687, 3374]);
  expect(checkLog(rules, game)).toMatchObject({ outcome: 'won', figure: 3374 });
});

it('finishes a stored daily maze from when those were square, as that day’s challenge', async () => {
  const { create, work, finish } = drivers['maze/walk'];
  const day = '2026-12-25';
  const square = levelMaze(7, 1, day);
  const first = new Device();
  const begun = await first.open('maze', create);
  await begun.session.begin({ maze: square }, { kind: 'daily', day });
  work(begun, first);

  const mode = await first.open('maze', create);
  await mode.session.openDaily(day);
  expect([mode.session.state.maze, mode.session.game.moves.length]).toEqual([square, 1]);
  finish(mode);
  await first.open('maze', create);
  expect(JSON.parse(first.disk.entries.days).data).toEqual({ [day]: { maze: '0:02.0' } });
});
