import { expect, it, vi } from 'vitest';
import { fakeDisk, storeOn } from '../testing/disk';

function open(disk) {
  const listeners = { onKept: vi.fn(), onRefused: vi.fn(), onRecovered: vi.fn() };
  return { store: storeOn(disk, listeners), ...listeners };
}

it('loads one game’s entries, and no other’s', async () => {
  const { store } = open(fakeDisk({ maze: 'a', 'maze:draw': 'b', 'mines-game': 'c' }));
  await store.load('maze');
  expect(store.loaded).toEqual({ maze: 'a', 'maze:draw': 'b' });
});

it('shows a change at once, and hands it to the disk before anything is awaited', async () => {
  const disk = fakeDisk();
  const { store, onKept } = open(disk);
  const isKept = store.set('game', 'move');
  expect([store.get('game'), disk.entries]).toEqual(['move', { game: 'move' }]);
  expect(await isKept).toBe(true);
  expect(onKept).toHaveBeenCalledWith(['game']);
});

it('follows another tab, but a late answer does not undo a move made meanwhile', async () => {
  const disk = fakeDisk();
  const { store } = open(disk);
  const other = open(disk).store;
  const onChange = vi.fn();
  await store.load('game');
  store.watch('game', onChange);
  await other.set('game', 'theirs');
  await store.refresh(['game']);
  expect([store.get('game'), onChange.mock.calls.length]).toEqual(['theirs', 1]);
  await Promise.all([store.refresh(['game']), store.set('game', 'mine')]);
  expect([store.get('game'), disk.entries.game]).toEqual(['mine', 'mine']);
});

it('keeps in memory what a full disk refuses, says so once, and stores it when there is room', async () => {
  const disk = Object.assign(fakeDisk({ record: 'old' }), { room: 3 });
  const { store, onRefused, onRecovered } = open(disk);
  await store.load('record');
  expect([await store.set('record', 'first'), await store.set('record', 'second')]).toEqual([
    false,
    false,
  ]);
  await store.load();
  expect([store.get('record'), onRefused.mock.calls.length]).toEqual(['second', 1]);
  disk.room = Infinity;
  await store.set('game', 'move');
  await vi.waitFor(() => expect(onRecovered).toHaveBeenCalledOnce());
  expect(disk.entries).toEqual({ record: 'second', game: 'move' });
});

it('changes nothing where a commit is refused', async () => {
  const { store } = open(Object.assign(fakeDisk({ game: 'old' }), { room: 5 }));
  await store.load();
  expect(await store.commit({ game: 'new', aside: 'old' })).toBe(false);
  expect(store.loaded).toEqual({ game: 'old' });
});

it('does not write over a game that it failed to read, and brings that back once it can', async () => {
  const disk = Object.assign(fakeDisk({ game: 'long', other: 'kept' }), { isBlocked: true });
  const { store, onRefused, onRecovered } = open(disk);
  await store.load();
  expect(onRefused).toHaveBeenCalled();
  disk.isBlocked = false;
  await store.set('game', 'fresh');
  await vi.waitFor(() => expect(onRecovered).toHaveBeenCalledOnce());
  expect(disk.entries).toEqual({ game: 'long', 'game:set-aside:1': 'fresh', other: 'kept' });
  expect(store.loaded).toEqual(disk.entries);
});

it('does not write a game that a full disk refused over one that another tab has played since', async () => {
  const disk = Object.assign(fakeDisk({ game: 'old' }), { room: 3 });
  const { store } = open(disk);
  await store.load();
  for (const move of ['first', 'second']) await store.set('game', move);
  Object.assign(disk, { room: Infinity, entries: { game: 'theirs' } });
  await store.retry();
  expect(disk.entries).toEqual({ game: 'theirs', 'game:set-aside:1': 'second' });
});

it('refuses a commit that was planned on what another tab has changed since', async () => {
  const disk = fakeDisk({ game: 'old' });
  const { store } = open(disk);
  await store.load();
  disk.entries = { game: 'theirs' };
  expect(await store.commit({ game: 'new' })).toBe(false);
  expect([disk.entries.game, store.get('game')]).toEqual(['theirs', 'theirs']);
});

it('gives everything for a backup, with what a full disk refused, or else nothing', async () => {
  const disk = Object.assign(fakeDisk({ game: 'old', unloaded: 'kept' }), { room: 7 });
  const { store } = open(disk);
  const noFormat = async () => undefined;
  await store.load('game');
  await store.set('game', 'longer');
  expect(await store.everything(noFormat)).toEqual({ game: 'longer', unloaded: 'kept' });
  disk.isBlocked = true;
  await expect(store.everything(noFormat)).rejects.toThrow();
});
