import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hashOf } from '../../core/bytes';
import { fakeDisk, storeOn } from '../../testing/disk';
import { entry, formatNamed } from '../../testing/formats';
import { belongsToDevice } from '../formats';
import { copyOldEntries } from './local-storage';

const game = (steps) => entry('mines-classic', { mines: ['*.'], marks: ['??'], steps });
const days = (...dates) =>
  entry('days', Object.fromEntries(dates.map((date) => [date, { mines: '0:59.0' }])));
const ASIDE = 'mines-classic:set-aside:7';

/** A browser with these entries in its old storage. Each `visit` is a new page. */
function browserWith(entries) {
  const old = new Map(Object.entries(entries));
  const disk = fakeDisk();
  async function visit() {
    const store = storeOn(disk);
    await copyOldEntries({
      store,
      old: {
        keys: () => [...old.keys()],
        get: (key) => old.get(key),
        remove: (key) => old.delete(key),
      },
      formatFor: async (key) => formatNamed(key),
      now: () => 7,
      onSetAside() {},
    });
    return store;
  }
  const kept = () =>
    Object.fromEntries(Object.entries(disk.entries).filter(([key]) => !belongsToDevice(key)));
  return { old, disk, visit, kept };
}

it('moves every entry as it is, damaged and set-aside ones too', async () => {
  const fixtures = readdirSync('src/fixtures')
    .filter((file) => !belongsToDevice(file.split('.')[0]))
    .map((file) => [file.split('.')[0], readFileSync(`src/fixtures/${file}`, 'utf8')]);
  const entries = {
    ...Object.fromEntries(fixtures),
    'maze:draw': '{',
    'maze:set-aside:1700000000000': 'x',
  };
  const { old, visit, kept } = browserWith(entries);
  await visit();
  expect([kept(), old.size]).toEqual([entries, 0]);
});

describe('the old copy stays', () => {
  it.each([
    ['is full', { room: 10 }],
    ['is blocked', { isBlocked: true }],
  ])('where the disk %s, and the game can be played', async (_, fault) => {
    const { old, disk, visit } = browserWith({ 'mines-classic': game(1) });
    Object.assign(disk, fault);
    expect((await visit()).get('mines-classic')).toBe(game(1));
    expect(old.get('mines-classic')).toBe(game(1));
  });

  it('where the new one does not read back', async () => {
    const { old, disk, visit } = browserWith({ 'mines-classic': game(1) });
    const { write } = disk;
    disk.write = (changes) => write({ ...changes, 'mines-classic': undefined });
    await visit();
    expect(old.get('mines-classic')).toBe(game(1));
  });
});

it('passes over a dropped copy that a crash has brought back', async () => {
  const { old, visit, kept } = browserWith({ 'mines-classic': game(1) });
  await (await visit()).set('mines-classic', game(2));
  old.set('mines-classic', game(1));
  await visit();
  expect([kept(), old.size]).toEqual([{ 'mines-classic': game(2) }, 0]);
});

it('loses neither side where both storages have an entry', async () => {
  const { old, visit, kept } = browserWith({});
  const store = await visit();
  await store.load();
  await store.commit({ 'mines-classic': game(9), days: days('2026-12-02') });
  old.set('mines-classic', game(3)).set('days', days('2026-12-01'));
  await visit();
  expect([kept(), old.size]).toEqual([
    { 'mines-classic': game(9), [ASIDE]: game(3), days: days('2026-12-01', '2026-12-02') },
    0,
  ]);
});

it('does not copy again what an earlier release has copied and left in place', async () => {
  const { disk, old, visit, kept } = browserWith({ 'mines-classic': game(1) });
  const print = `${game(1).length} ${hashOf(game(1))}`;
  const receipt = entry('moved', { print, isDropped: false });
  await disk.write({ 'mines-classic': game(2), 'moved:mines-classic': receipt });
  await visit();
  expect([kept(), old.size]).toEqual([{ 'mines-classic': game(2) }, 0]);
});
