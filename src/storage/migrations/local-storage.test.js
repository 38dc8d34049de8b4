import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fakeDisk, storeOn } from '../../testing/disk';
import { entry, formatNamed } from '../../testing/formats';
import { belongsToDevice } from '../formats';
import { Mover } from './local-storage';

const game = (steps) => entry('mines-classic', { mines: ['*.'], marks: ['??'], steps });
const records = (score, level) => entry('balls-fence-records', { score, level });
const ASIDE = 'mines-classic:set-aside:7';

/** A browser with these entries in its old storage. Each `visit` is a new page. */
function browserWith(entries) {
  const old = new Map(Object.entries(entries));
  const disk = fakeDisk();
  async function visit({ isAlone = true } = {}) {
    const store = storeOn(disk);
    const mover = new Mover({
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
    await mover.copy();
    if (isAlone) await mover.dropCopies();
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

describe('a tab of the older release', () => {
  it('still finds its entries, and what it plays is taken over', async () => {
    const { old, visit, kept } = browserWith({ 'mines-classic': game(1) });
    await visit({ isAlone: false });
    expect(old.get('mines-classic')).toBe(game(1));
    old.set('mines-classic', game(2));
    await visit();
    expect([kept(), old.size]).toEqual([{ 'mines-classic': game(2) }, 0]);
  });

  it('does not displace a game that went on here: its latest is set aside, and the records are joined', async () => {
    const { old, visit, kept } = browserWith({
      'mines-classic': game(1),
      'balls-fence-records': records(1, 1),
    });
    const store = await visit({ isAlone: false });
    await store.commit({ 'mines-classic': game(9), 'balls-fence-records': records(900, 1) });
    for (const steps of [2, 3]) {
      old.set('mines-classic', game(steps)).set('balls-fence-records', records(1, steps));
      await visit({ isAlone: false });
    }
    expect(kept()).toEqual({
      'mines-classic': game(9),
      [ASIDE]: game(3),
      'balls-fence-records': records(900, 3),
    });
  });

  it('adds one copy of a save that it changes again and again, and takes no name from this tab', async () => {
    const slots = (...pairs) =>
      entry(
        'mines-slots',
        pairs.map(([name, save]) => ({ name, save })),
      );
    const { old, visit, kept } = browserWith({ 'mines-slots': slots() });
    await (await visit({ isAlone: false })).set('mines-slots', slots(['a', 'here']));
    for (const save of ['1', '2', '3']) {
      old.set('mines-slots', slots(['a', save]));
      await visit({ isAlone: false });
    }
    expect(kept()).toEqual({ 'mines-slots': slots(['a', 'here'], ['a (2)', '3']) });
  });

  it('that began afresh, since its copies were gone, wipes nothing', async () => {
    const { old, visit, kept } = browserWith({
      'mines-classic': game(40),
      'balls-fence-records': records(900, 5),
    });
    await visit();
    old.set('mines-classic', game(0)).set('balls-fence-records', records(10, 1));
    await visit();
    expect(kept()).toEqual({
      'mines-classic': game(0),
      [ASIDE]: game(40),
      'balls-fence-records': records(900, 5),
    });
  });
});
