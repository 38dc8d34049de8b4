import fc from 'fast-check';
import { decoder } from 'tetris-fumen';
import { describe, expect, it } from 'vitest';
import { refusalOf } from '../../../../testing/refusal';
import { tap } from '../game';
import { cellsOf } from '../pieces';
import { routesFrom } from '../routes';
import { solve } from './advice';
import { readFumen, writeFumen } from './fumen';
import { carryOut, EMPTY, gameAt, rulesFor, SIGNS } from './position';
import { setUpNamed, setUpsOf } from './set-ups';

const tetrominoes = rulesFor('tetrominoes');

describe.each(Object.keys(SIGNS))('a set-up with %s', (pieces) => {
  it.each(setUpsOf(pieces))('%s can be solved, and not without its pieces', (id) => {
    const { goal, start } = setUpNamed(id);
    expect(solve(start, rulesFor(pieces), goal)).toBeDefined();
    const spoilt = { ...start, queue: pieces === 'dominoes' ? 'F' : 'O' };
    expect(solve(spoilt, rulesFor(pieces), goal)).toBeUndefined();
  });
});

describe('the fewest keys', () => {
  it.each([
    ['O', 9],
    ['I', 17],
    ['S', 17],
    ['T', 34],
  ])('reach all places of %s in an empty well, each with three at most', (queue, places) => {
    const game = gameAt({ ...EMPTY, queue }, tetrominoes);
    const routes = routesFrom(game.well, game.falling).filter(({ spin }) => spin === 'none');
    expect(routes).toHaveLength(places);
    expect(Math.max(...routes.map(({ keys }) => keys.length))).toBeLessThanOrEqual(3);
  });

  it('lead there when they are really pressed', () => {
    const { start } = setUpNamed('triple');
    const first = gameAt(start, tetrominoes);
    for (const route of routesFrom(first.well, first.falling)) {
      const [pressed, planned] = [gameAt(start, tetrominoes), gameAt(start, tetrominoes)];
      const landings = [];
      pressed.onEvent = (event) => event.kind === 'land' && landings.push(event);
      for (const key of route.keys) {
        const held = { farLeft: 'left', farRight: 'right', soft: 'down' }[key];
        for (let step = 0; step < (held ? 25 : 1); step++) tap(pressed, held ?? key);
      }
      tap(pressed, 'drop');
      carryOut(planned, route);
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

  it.each([
    GREY_WALL,
    `\n  ${GREY_WALL}  \n`,
    `https://example.org/?${GREY_WALL}&lang=en`,
    `https://example.org/#?d=${GREY_WALL.replace('@', '%40')}`,
    `Try this one:\n${GREY_WALL}\nIt took me all day.`,
    `"${GREY_WALL}".`,
    `${GREY_WALL.slice(0, 14)}?\n${GREY_WALL.slice(14)}`,
  ])('reads %j', (text) =>
    expect(readFumen(text)).toEqual([{ ...EMPTY, pile: Array(4).fill('8888880000') }]),
  );

  it('has a position for each page, with the pieces that are yet to be placed', () => {
    const pages = readFumen('v115@vhCRQJUmBKpB');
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
        (own) => void expect(readFumen(writeFumen(own))).toEqual([{ ...EMPTY, ...own }]),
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
