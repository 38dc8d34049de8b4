import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { idOf, LOOKS, missingFor, newLooks, nextLook } from '../../core/looks';
import english from '../../locales/en.json';
import { playerOf } from '../../testing/challengers';
import { formats } from '../../testing/formats';
import { GAMES } from '../games';
import { tallyOf } from './tally';

const NOTHING = { stars: 0, stickers: 0 };
const earnedWith = (tally) => LOOKS.filter((look) => missingFor(look, tally) === 0).map(idOf);

it('gives a newcomer each game’s first look, and the plain ones', () => {
  expect(earnedWith(NOTHING)).toEqual([
    'mines-meadow',
    'mines-plain',
    'tetris-crayon',
    'tetris-plain',
    'billiards-pond',
    'maze-local',
  ]);
  expect(newLooks(NOTHING, [])).toEqual([]);
});

it('gives a look for the first board of Minesweeper that is won', async () => {
  const anna = await playerOf('mines/modern', 1);
  await anna.play();
  expect(newLooks(tallyOf(anna.device.disk.entries), []).map(idOf)).toContain('mines-pirate');
});

it('counts the stars that earlier releases stored, in every campaign', () => {
  const campaigns = formats.filter(({ directions }) => directions?.stars);
  expect(GAMES.map(({ stars }) => stars).sort()).toEqual(campaigns.map(({ name }) => name).sort());
  for (const { name, decode } of campaigns)
    for (const file of readdirSync('src/fixtures').filter((each) => each.startsWith(`${name}.v`))) {
      const text = readFileSync(`src/fixtures/${file}`, 'utf8');
      const stars = Object.values(decode(text)).reduce((sum, best) => sum + best.stars, 0);
      expect(stars, file).toBeGreaterThan(0);
      expect(tallyOf({ [name]: text }), file).toEqual({ stars, stickers: 0 });
    }
});

it('always has a next look until all are earned, and prefers the kind that the game gives', () => {
  expect(idOf(nextLook(NOTHING))).toBe('billiards-ladybird');
  expect(idOf(nextLook(NOTHING, 'stickers'))).toBe('mines-pirate');
  expect(idOf(nextLook({ stars: 7, stickers: 37 }, 'stickers'))).toBe('billiards-daisy');
  expect(idOf(nextLook({ stars: 239, stickers: 37 }))).toBe('maze-dragon');
  expect(nextLook({ stars: 240, stickers: 24 })).toBeUndefined();
});

it('tells of each earned look once', () => {
  const tally = { stars: 6, stickers: 0 };
  expect(newLooks(tally, []).map(idOf)).toEqual(['maze-fox', 'billiards-ladybird']);
  expect(newLooks(tally, ['maze-fox']).map(idOf)).toEqual(['billiards-ladybird']);
});

it('has a name and a painter for every look', () => {
  for (const look of LOOKS) {
    expect(english).toHaveProperty([`look.name.${idOf(look)}`]);
    expect(GAMES.find(({ id }) => id === look.game).skins, look.game).toBeDefined();
  }
});
