import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { decoder } from 'tetris-fumen';
import { describe, expect, it } from 'vitest';
import { say } from '../../../../core/language/phrase';
import { refusalOf } from '../../../../testing/refusal';
import { inLanguage } from '../../../../testing/texts';
import { cellsOf } from '../pieces/pieces';
import { routesFrom } from '../pieces/routes';
import { landingsIn, tap } from '../testing/playfields';
import { solve } from './advice';
import { readFumen, writeFumen } from './fumen';
import { playRoute } from './placement';
import { EMPTY, playfieldAt, practiceConfig, SIGNS } from './position';
import { setUpNamed, setUpsOf } from './set-ups';

const tetrominoes = practiceConfig('tetrominoes');

describe.each(Object.keys(SIGNS))('a set-up with %s', (pieces) => {
  it.each(setUpsOf(pieces))('%s can be solved, and not without its pieces', (id) => {
    const { goal, start } = setUpNamed(id);
    expect(solve(start, practiceConfig(pieces), goal)).toBeDefined();
    const spoilt = { ...start, queue: pieces === 'dominoes' ? 'F' : 'O' };
    expect(solve(spoilt, practiceConfig(pieces), goal)).toBeUndefined();
  });
});

it('names the gap in which the red piece belongs', () => {
  const { goal, start } = setUpNamed('patch');
  const red = solve(start, practiceConfig('dominoes'), goal).find(
    ({ piece }) => piece.colour === 1,
  );
  expect(red.piece.x).toBe(start.pile[0].indexOf('0'));
  expect(inLanguage(say('tetris.clue.patch'))).toContain('left gap');
});

it('lays the I in the middle of the gap, as the clue says', () => {
  const { goal, start } = setUpNamed('low');
  const { piece } = solve(start, tetrominoes, goal).find(({ piece }) => piece.shape === 'I');
  expect(cellsOf(piece).map(({ x }) => x)).toEqual([5, 6, 7, 8]);
});

describe('the fewest keys', () => {
  it.each([
    ['O', 9],
    ['I', 17],
    ['S', 17],
    ['T', 34],
  ])('reach all places of %s in an empty well, each with three at most', (queue, places) => {
    const field = playfieldAt({ ...EMPTY, queue }, tetrominoes);
    const routes = routesFrom(field.well, field.falling).filter(({ spin }) => spin === 'none');
    expect(routes).toHaveLength(places);
    expect(Math.max(...routes.map(({ keys }) => keys.length))).toBeLessThanOrEqual(3);
  });

  it('lead there when they are really pressed', () => {
    const { start } = setUpNamed('triple');
    const first = playfieldAt(start, tetrominoes);
    for (const route of routesFrom(first.well, first.falling)) {
      const pressed = playfieldAt(start, tetrominoes);
      const planned = playfieldAt(start, tetrominoes);

      for (const key of route.keys) {
        const held = { farLeft: 'left', farRight: 'right', soft: 'down' }[key];
        for (let step = 0; step < (held ? 25 : 1); step++) tap(pressed, held ?? key);
      }
      tap(pressed, 'drop');
      playRoute(planned, route);
      const landings = landingsIn(pressed);
      expect([cellsOf(landings[0].piece), landings[0].award.spin]).toEqual([
        cellsOf(route.piece),
        route.spin,
      ]);
      expect(planned.well).toEqual(pressed.well);
    }
  });
});

describe('fumen', () => {
  const GREY_WALL = 'v115@9gF8DeF8DeF8DeF8NeAgH';
  const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
  const positionsIn = (text) => readFumen(text).positions;

  it.each(['capital-d.txt', 'then-a-word.txt'])('reads %s', (name) =>
    expect(positionsIn(sample(name))).toEqual([{ ...EMPTY, pile: ['8880000888', '8888888880'] }]),
  );

  it('counts the full rows that it clears', () =>
    expect(readFumen(sample('full-rows.txt'))).toEqual({ positions: [EMPTY], fullRows: 2 }));

  it('reads a code that is broken into lines at any place, with a word under it', () => {
    for (const code of [GREY_WALL, 'v115@vhCRQJUmBKpB'])
      for (let at = 5; at < code.length; at++) {
        const text = `${code.slice(0, at)}\n${code.slice(at)}\nthanks`;
        expect(positionsIn(text), text).toEqual(positionsIn(code));
      }
  });

  it('passes over blank lines at once', () => {
    const blanks = '\n'.repeat(39_000);
    const before = process.cpuUsage();
    expect(positionsIn(`${GREY_WALL}${blanks}!`)).toHaveLength(1);
    expect(positionsIn(`${blanks}${blanks}${GREY_WALL}`)).toHaveLength(1);
    expect(process.cpuUsage(before).user).toBeLessThan(500_000);
  });

  it.each([
    GREY_WALL,
    GREY_WALL.replace('v', 'M'),
    `${GREY_WALL}\nOK`,
    `${GREY_WALL}\n\nThankyou\nAnna\n`,
    `\n  ${GREY_WALL}  \n`,
    `https://example.org/?${GREY_WALL}&lang=en`,
    `https://example.org/#?d=${GREY_WALL.replace('@', '%40')}`,
    `Try this one:\n${GREY_WALL}\nIt took me all day.`,
    `"${GREY_WALL}".`,
    `${GREY_WALL.slice(0, 14)}?\n${GREY_WALL.slice(14)}`,
  ])('reads %j', (text) =>
    expect(positionsIn(text)).toEqual([{ ...EMPTY, pile: Array(4).fill('8888880000') }]),
  );

  it('has a position for each page, with the pieces that are yet to be placed', () => {
    const pages = positionsIn('v115@vhCRQJUmBKpB');
    expect(pages.map(({ queue }) => queue)).toEqual(['IZL', 'ZL', 'L']);
    expect(pages[1].pile).toEqual(['0007777000']);
  });

  it('gives back the board, the queue and the held piece that it was written from', () => {
    const signs = (length) => fc.string({ unit: fc.constantFrom(...SIGNS.tetrominoes), ...length });
    const row = fc.stringMatching(/^[1-8][0-8]{8}0$/);
    const position = fc.record({
      pile: fc.array(row, { maxLength: 23 }),
      queue: signs({ minLength: 1 }),
      held: signs({ maxLength: 1 }),
    });
    fc.assert(
      fc.property(
        position,
        (own) => void expect(positionsIn(writeFumen(own))).toEqual([{ ...EMPTY, ...own }]),
      ),
    );
  });

  it('keeps each piece’s colour', () => {
    const [page] = decoder.decode(writeFumen({ ...EMPTY, pile: ['1234567800'], queue: 'T' }));
    expect([page.field.str({ garbage: false }), page.comment]).toEqual(['ZLOSJTIX__', '#Q=[](T)']);
  });

  it.each([
    ['shopping list', 'no fumen code'],
    [`Look:\n${GREY_WALL.slice(0, -4)}`, 'Line 2: the fumen code is cut short'],
    ['v115@', 'Line 1: the fumen code is cut short'],
    [`v115@${'A'.repeat(50_000)}`, 'past the limit'],
    [`v115@${'vhAAgH'.repeat(201)}`, 'past the limit'],
  ])('refuses text %#', (text, message) =>
    expect(refusalOf(() => readFumen(text))).toContain(message),
  );
});
