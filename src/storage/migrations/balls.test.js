import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { Random } from '../../core/random';
import { endlessRecordsFormat, playgroundFormat } from '../../games/balls/rules/formats';
import { setUp } from '../../games/balls/rules/playground/experiments';
import { ballsOf } from '../../games/balls/rules/playground/measures';

it('keeps the records of Endless from version 1', () => {
  const stored = readFileSync('src/fixtures/balls-fence-records.v1.json', 'utf8');
  expect(endlessRecordsFormat.decode(stored)).toEqual({ endless: { score: 200, level: 1 } });
});

it('opens the first Galton board as a free playground, with its pegs, walls and balls', () => {
  const text = String(gunzipSync(readFileSync('src/testing/once-refused/galton.json.gz')));
  const stored = JSON.parse(text).data;

  const { experiment, world, toPour } = playgroundFormat.decode(text);

  expect([stored.experiment, experiment]).toEqual(['galton', 'free']);
  expect([world.rectangles, toPour]).toEqual([stored.world.rectangles, stored.toPour]);
  // A stored disc is eight doubles.
  expect(world.count).toBe(Buffer.from(stored.world.discs, 'base64').length / 64);
  expect(world.count).toBeGreaterThan(ballsOf(world).length);
});

it('leaves the present Galton board as it is, also without its pegs', () => {
  const board = setUp('galton', 1.6, Random.seeded(1));
  const experimentOnReload = () =>
    playgroundFormat.decode(playgroundFormat.encode(board)).experiment;
  expect(experimentOnReload()).toBe('galton');
  while (board.world.count > 0) board.world.remove(0);
  expect(experimentOnReload()).toBe('galton');
});
