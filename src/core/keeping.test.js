import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { mergeEntries } from './backup';
import { streakOf } from './days';
import { activityFormat } from './formats';
import { Random } from './random';
import { packShared, unpackShared } from './share';

const formats = Object.values(import.meta.glob('../**/formats.ts', { eager: true }))
  .flatMap(Object.values)
  .filter((each) => each.decode);
const entry = (name, data, version = 1) =>
  JSON.stringify({ format: `recess-arcade/${name}`, version, data });

describe('share links', () => {
  const file = new TextEncoder().encode('O O\nX O\n');

  it('open what version 1 packed', async () => {
    expect(await unpackShared('1.H4sIAAAAAAAAA_NX8OeKUPDnAgDVTVxPCAAAAA')).toEqual(file);
    expect(await unpackShared(await packShared(file))).toEqual(file);
  });

  it('are refused when cut off, altered, newer or too large unpacked', async () => {
    const payload = await packShared(file);
    for (let length = 0; length < payload.length; length++)
      await expect(unpackShared(payload.slice(0, length))).rejects.toThrow(/cut off/);
    await expect(unpackShared(`${payload.slice(0, 18)}x${payload.slice(19)}`)).rejects.toThrow(
      /cut off/,
    );
    await expect(unpackShared(`2${payload.slice(1)}`)).rejects.toThrow(/newer/);
    await expect(
      unpackShared(`1.${gzipSync(Buffer.alloc(5_500_000)).toString('base64url')}`),
    ).rejects.toThrow(/limit of 5 MB/);
  });

  it('are not made when too long', async () => {
    const random = Random.seeded(1);
    expect(await packShared(new Uint8Array(7000).map(() => random.below(256)))).toBeUndefined();
  });
});

describe('importing a backup', () => {
  it('joins records, asks about games, and keeps what it cannot read', () => {
    const progress = (data) => entry('billiards-progress', data);
    const mine = {
      'billiards-progress': progress({ a: { shots: 3, stars: 1 }, b: { shots: 1, stars: 3 } }),
      'tetris-keys:modern': entry('tetris-keys', {}),
    };
    const theirs = {
      'billiards-progress': progress({ a: { shots: 2, stars: 2 } }),
      'tetris-keys:modern': entry('tetris-keys', { hold: ['KeyV'] }),
      days: entry('days', {}),
      maze: entry('maze', {}, 9),
      chess: 'x',
    };
    const { merged, rivals, unread } = mergeEntries(mine, theirs, formats);
    expect(JSON.parse(merged['billiards-progress']).data).toEqual({
      a: { shots: 2, stars: 2 },
      b: { shots: 1, stars: 3 },
    });
    expect([merged, rivals, unread].map(Object.keys)).toEqual([
      ['billiards-progress', 'days'],
      ['tetris-keys:modern'],
      ['maze', 'chess'],
    ]);
  });

  it.each(formats.filter(({ merge }) => merge))('twice adds nothing to $name', (format) => {
    const value = format.decode(readFileSync(`src/fixtures/${format.name}.v1.json`, 'utf8'));
    expect(format.merge(value, structuredClone(value), format.name)).toEqual(value);
  });
});

it('keeps a streak until a whole day is missed', () => {
  const streak = (...played) =>
    streakOf(Object.fromEntries(played.map((day) => [day, {}])), String);
  expect([streak(), streak(0, 1, 3), streak(1, 2), streak(2, 3)]).toEqual([0, 2, 2, 0]);
});

it('upgrades the menu’s one game under way to a list', () => {
  const old = entry('activity', { mines: { underWay: 'classic', best: '0:12.0' }, maze: {} });
  expect(activityFormat.decode(old)).toEqual({
    mines: { underWay: ['classic'], best: '0:12.0' },
    maze: { underWay: [] },
  });
});
