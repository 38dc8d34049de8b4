import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { entry } from '../testing/formats';
import { inLanguage } from '../testing/texts';
import { streakOf } from '../session/dailies/days';
import { activityFormat } from './formats';
import { isLoopback, routeIn } from '../core/sharing/links';
import { Random } from '../core/random';
import { pack, packShared, unpack, unpackShared } from '../core/sharing/share';

describe('share links', () => {
  const refusalOf = (payload) => unpackShared(payload).catch(({ phrase }) => inLanguage(phrase));
  const file = new TextEncoder().encode('O O\nX O\n');

  it('open what version 1 packed', async () => {
    expect(await unpackShared('1.H4sIAAAAAAAAA_NX8OeKUPDnAgDVTVxPCAAAAA')).toEqual(file);
    expect(await unpackShared(await packShared(file))).toEqual(file);
  });

  it('are refused when cut off, altered, newer or too large unpacked', async () => {
    const payload = await packShared(file);
    for (let length = 0; length < payload.length; length++)
      expect(await refusalOf(payload.slice(0, length))).toMatch(/cut off/);
    expect(await refusalOf(`${payload.slice(0, 18)}x${payload.slice(19)}`)).toMatch(/cut off/);
    expect(await refusalOf(`2${payload.slice(1)}`)).toMatch(/newer/);
    expect(await refusalOf(`1.${gzipSync(Buffer.alloc(5_500_000)).toString('base64url')}`)).toMatch(
      /limit of 5 MB/,
    );
  });

  it('fit a file at any length, which unpacks up to the limit of the mode that opens it', async () => {
    const random = Random.seeded(1);
    const large = new Uint8Array(20_000).map(() => random.below(256));
    const payload = await pack(large);
    expect(await unpack(payload, 20_000, 'broken')).toEqual(large);
    await expect(unpack(payload, 19_999, 'broken')).rejects.toThrow();
  });

  it.each([
    ['https://a.test/arcade/#/maze?mode=solve&share=1.A-b_', '#/maze?mode=solve&share=1.A-b_'],
    ['Beat me (http://127.0.0.1:8080/#/mines?share=1.Ab).\nGood luck!', '#/mines?share=1.Ab'],
    ['Try https://a.test/#/mines?mode=modern&amp;share=1.Ab...', '#/mines?mode=modern&share=1.Ab'],
    ['Play a.test/#/maze?mode=walk, then a.test/#/maze?daily.', '#/maze?daily'],
    ['https://other.test/#/inbox?share=1', undefined],
    ['#.#\n#/#', undefined],
  ])('are found in %j', (text, route) => expect(routeIn(text, ['maze', 'mines'])).toBe(route));

  it('reach no friend from a loopback address', () => {
    const local = ['127.0.0.1', '127.1.2.3', 'localhost', 'arcade.localhost', '[::1]', '0.0.0.0'];
    const others = ['192.168.1.7', '127.example.org', 'localhost.example.org', 'notlocalhost'];
    expect([...local, ...others].filter(isLoopback)).toEqual(local);
  });

  it('are not made when too long', async () => {
    const random = Random.seeded(1);
    expect(await packShared(new Uint8Array(7000).map(() => random.below(256)))).toBeUndefined();
  });
});

it('keeps a streak until a whole day is missed', () => {
  const streak = (...played) =>
    streakOf(Object.fromEntries(played.map((day) => [`2026-12-${25 - day}`, {}])), '2026-12-25');
  expect([streak(), streak(0, 1, 3), streak(1, 2), streak(2, 3)]).toEqual([0, 2, 2, 0]);
});

it('upgrades the menu’s one game under way to a list', () => {
  const old = entry('activity', { mines: { underWay: 'classic', best: '0:12.0' }, maze: {} });
  expect(activityFormat.decode(old)).toEqual({
    mines: { underWay: ['classic'], record: '0:12.0' },
    maze: { underWay: [] },
  });
});
