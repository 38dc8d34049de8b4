import { expect, it } from 'vitest';
import { mazeFormat } from '../../games/maze/rules/formats';
import { Device } from '../../testing/device';
import { fakeDisk, storeOn } from '../../testing/disk';
import { drivers } from '../../testing/drivers/all';
import { fixture } from '../../testing/older-saves';
import { moveEarlierMazes } from './maze-workshop';

const EARLIER = { 'maze:make': 'made', 'maze:draw': 'drawn', 'maze:solve': 'solved' };

async function moved(entries) {
  const disk = fakeDisk(entries);
  const store = storeOn(disk);
  await store.load('maze');
  const hasSetAside = await moveEarlierMazes(store, 100);
  return { hasSetAside, entries: disk.entries };
}

it('opens the drawing in the workshop, and sets the other two mazes aside', async () => {
  expect(await moved(EARLIER)).toEqual({
    hasSetAside: true,
    entries: {
      'maze:workshop': 'drawn',
      'maze:workshop:set-aside:100': 'solved',
      'maze:workshop:set-aside:101': 'made',
    },
  });
});

it('keeps the workshop’s own maze, and sets all three aside', async () => {
  const { entries } = await moved({ ...EARLIER, 'maze:workshop': 'own' });
  expect(entries['maze:workshop']).toBe('own');
  expect(Object.values(entries).sort()).toEqual(['drawn', 'made', 'own', 'solved']);
});

it('adds nothing on a second run, or when a backup brings the same mazes again', async () => {
  const { entries } = await moved(EARLIER);
  expect(await moved(entries)).toEqual({ hasSetAside: false, entries });
  expect(await moved({ ...entries, ...EARLIER })).toEqual({ hasSetAside: false, entries });
});

it.each(['draw', 'solve', 'make'])('goes on with an earlier maze of %s', async (tab) => {
  const { entries } = await moved({ [`maze:${tab}`]: fixture('maze.v1') });
  const { session } = await new Device(entries).open('maze', drivers[`maze/${tab}`].create);
  expect(session.state).toEqual(mazeFormat.decode(fixture('maze.v1')));
  // The player is asked before it is replaced.
  expect(session.hasWork).toBe(true);
});
