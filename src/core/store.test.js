import { expect, it, vi } from 'vitest';
import { fakeDisk } from '../testing/disk';
import { Store } from './store';

function open(disk) {
  const listeners = { onKept: vi.fn(), onRefused: vi.fn(), onRecovered: vi.fn() };
  return { store: new Store(disk, listeners), ...listeners };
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
  const [{ store }, other, onChange] = [open(disk), open(disk).store, vi.fn()];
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

it('does not write over entries that it failed to read', async () => {
  const disk = Object.assign(fakeDisk({ game: 'long' }), { isBlocked: true });
  const { store, onRefused } = open(disk);
  await store.load('game');
  expect(onRefused).toHaveBeenCalled();
  disk.isBlocked = false;
  expect([await store.set('game', 'fresh'), disk.entries]).toEqual([false, { game: 'long' }]);
});
