import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { GAMES } from './app/games';
import { readerOf } from './storage/menu-records';
import { PUZZLES } from './games/billiards/rules/puzzles/puzzles';
import { ARCADE_STICKERS } from './session/records/sticker-book';
import { finishedSprint } from './testing/players/tetris';
import { pages, entriesOf } from './testing/sticker-tests';

const provenBy = (entries) =>
  pages.flatMap((page) => {
    const feats = page.provenBy(readerOf(entries));
    return page.STICKERS.filter((id) => feats[id]);
  });

it('has a drawing and texts for each sticker, and a picture for each mode', () => {
  const drawn = (folder) =>
    readdirSync(`assets/${folder}`)
      .map((file) => file.replace('.svg', ''))
      .sort();
  const all = [...pages.flatMap((page) => page.STICKERS), ...ARCADE_STICKERS].sort();
  const named = Object.keys(JSON.parse(readFileSync('src/locales/en.json', 'utf8')))
    .filter((key) => key.startsWith('sticker.name.'))
    .map((key) => key.split('.')[2]);
  expect([drawn('stickers'), named.sort()]).toEqual([all, all]);
  const doors = GAMES.flatMap((game) =>
    [
      ...game.modes.map(({ id }) => id),
      ...['worksheets', 'marking'].filter((tool) => game[tool]),
    ].map((id) => `${game.id}-${id}`),
  );
  expect(drawn('modes')).toEqual([...doors, 'bots'].sort());
});

describe('what records prove', () => {
  it('is nothing for a new player', () => expect(provenBy({})).toEqual([]));

  it('is given for records from before the book', () => {
    const entries = entriesOf({
      'maze-walk-records': { 1: { time: 900, detour: 0 }, 10: { time: 19_000, detour: 2 } },
      'balls-fence-records': { score: 9999, level: 5 },
      'billiards-progress': Object.fromEntries(
        PUZZLES.slice(0, 10).map(({ id }) => [id, { shots: 2, stars: 3 }]),
      ),
      'tetris-records:marathon': { score: 1, rows: 1, time: 300_000, piecesPerSecond: 1 },
      'tetris-replays:tetromino-sprint': { best: finishedSprint() },
    });
    const proven = provenBy(entries);
    expect(proven).toEqual(expect.arrayContaining(['tetris-sprint', 'tetris-marathon']));
    expect(proven.filter((id) => !id.startsWith('tetris'))).toEqual([
      'billiards-stars',
      'maze-quick',
      'maze-ten',
      'balls-level',
    ]);
  });
});
