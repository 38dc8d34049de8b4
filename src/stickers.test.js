import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { GAMES } from './app/games';
import { range } from './core/geometry';
import { readerOf } from './storage/menu-records';
import { Random } from './core/random';
import { PUZZLES } from './games/billiards/rules/puzzles/puzzles';
import { afterShot, newRound } from './games/billiards/rules/physics/round';
import { isBankedAce } from './games/billiards/rules/stickers';
import { LEVELS } from './games/mines/rules/game';
import { PLAYERS, playOut } from './games/tetris/rules/bot';
import { recordingFormat } from './games/tetris/rules/formats';
import { MODES } from './games/tetris/rules/modes';
import { dayBefore } from './session/days';
import { ARCADE_STICKERS } from './session/stickers';
import { Device, settle } from './testing/device';
import { drivers } from './testing/drivers/all';
import { entry } from './testing/formats';

const pages = await Promise.all(GAMES.map((game) => game.stickers()));
const entriesOf = (stored) =>
  Object.fromEntries(Object.entries(stored).map(([key, data]) => [key, entry(key, data)]));

const provenBy = (entries) =>
  pages.flatMap((page) => {
    const feats = page.provenBy(readerOf(entries));
    return page.STICKERS.filter((id) => feats[id]);
  });

/** The stickers on the card of a game that is played by these steps. */
async function earnedIn(name, steps, stored = {}) {
  const device = new Device(entriesOf(stored));
  const mode = await device.open(name.split('/')[0], drivers[name].create);
  for (const step of steps) {
    await step(mode, device);
    await settle();
  }
  return mode.session.result.stickers;
}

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
  expect(drawn('modes')).toEqual(
    GAMES.flatMap((game) => game.modes.map(({ id }) => `${game.id}-${id}`)).sort(),
  );
});

describe('what records prove', () => {
  it('is nothing for a new player', () => expect(provenBy({})).toEqual([]));

  it('is given for records from before the book', () => {
    const sprint = playOut(MODES['tetromino-sprint'], PLAYERS.good, 1);
    const entries = entriesOf({
      'maze-walk-records': { 1: { time: 900, detour: 0 }, 10: { time: 19_000, detour: 2 } },
      'balls-fence-records': { score: 9999, level: 5 },
      'billiards-progress': Object.fromEntries(
        PUZZLES.slice(0, 10).map(({ id }) => [id, { shots: 2, stars: 3 }]),
      ),
      'tetris-records:marathon': { score: 1, rows: 1, time: 300_000, piecesPerSecond: 1 },
      'tetris-replays:tetromino-sprint': { best: recordingFormat.encode(sprint) },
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

describe('a game', () => {
  const { work, finish, hints } = drivers['mines/modern'];
  const expert = (mode) => mode.startAgain(LEVELS.expert);
  const firstClick = (mode) => mode.play({ kind: 'open', cell: 0 });

  it('earns an Expert win without flags only without flags', async () => {
    expect(await earnedIn('mines/modern', [expert, firstClick, finish])).toContain(
      'mines-no-flags',
    );
    const flagged = await earnedIn('mines/modern', [expert, work, finish]);
    expect(flagged).toContain('mines-expert');
    expect(flagged).not.toContain('mines-no-flags');
  });

  it('earns none with a hint, and none twice', async () => {
    expect(await earnedIn('mines/modern', [work, hints.hint, finish])).toEqual([]);
    const stickers = { 'mines-first': '2026-01-01', 'mines-efficient': '2026-01-01' };
    expect(await earnedIn('mines/modern', [work, finish], { stickers })).toEqual(['mines-quick']);
  });

  it('earns those across games with the last that they need', async () => {
    const others = { tetris: '1', billiards: '1/1', maze: '0:10.0', balls: '1' };
    const days = Object.fromEntries(
      range(7).map((back) => [dayBefore('2026-12-25', back), others]),
    );
    const stickers = Object.fromEntries(
      pages.slice(1).map((page) => [page.STICKERS[0], '2026-01-01']),
    );
    const daily = ({ session }) => session.openDaily();
    expect(await earnedIn('mines/modern', [daily, work, finish], { days, stickers })).toEqual([
      'mines-first',
      'mines-intermediate',
      'recess-full',
      'recess-week',
      'all-five',
    ]);
  });
});

it('knows a hole in one off two walls, and the shipped tables allow one', () => {
  const { layout, solution } = PUZZLES[0];
  expect(isBankedAce(afterShot(newRound(layout), solution[0]))).toBe(false);
  const random = Random.seeded(1);
  const anyShot = () => ({ turtle: 0, vx: random.between(-9, 9), vy: random.between(-9, 9) });
  expect(range(300).some(() => isBankedAce(afterShot(newRound(layout), anyShot())))).toBe(true);
});
