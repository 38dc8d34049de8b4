import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { range } from './core/geometry';
import { Random } from './core/random';
import { setUp } from './games/balls/rules/playground/experiments';
import { playgroundFormat, readPlayground } from './games/balls/rules/formats';
import { makeBoard } from './games/mines/rules/board/board';
import { gameFormat } from './games/mines/rules/formats';
import { gameOn, MOST_MOVES, withMove } from './games/mines/rules/game';
import { recordingFormat } from './games/tetris/rules/formats';
import { advance } from './games/tetris/rules/play/game';
import { LONGEST_GAME, MODES } from './games/tetris/rules/modes';
import { gameWith } from './games/tetris/rules/testing';
import { entry, formatNamed } from './testing/formats';
import { refusalOf } from './testing/refusal';

const dataOf = (name) => JSON.parse(readFileSync(`src/fixtures/${name}.v1.json`, 'utf8')).data;
const many = (count, item) => Array(count).fill(item);
const items = (count, kind) => many(count, { kind, x: 0, y: 0, radius: 14 });
const BOX = { x: 0, y: 0, width: 9, height: 9 };
const table = (layout) => () => ({ layout });

it.each([
  ['billiards-table', table(items(201, 'turtle')), 'Turtles: this has 201, and the limit is 200.'],
  [
    'billiards-table',
    table(items(2400, 'pond')),
    'Ponds and bumpers: this has 2400, and the limit is 200.',
  ],
  [
    'billiards-table',
    table([...items(101, 'pond'), ...items(100, 'bumper')]),
    'has 201, and the limit is 200.',
  ],
  [
    'billiards-table',
    table(many(2001, { kind: 'sand', ...BOX })),
    'Rectangles: this has 2001, and the limit is 2000.',
  ],
  ['billiards-classic', ({ turtles }) => ({ turtles: many(201, turtles[0]) }), 'limit is 200.'],
  ['billiards-classic', () => ({ rectangles: many(2001, BOX) }), 'limit is 2000.'],
  ['billiards-free', () => ({ strokes: many(6001, [0, 0, 1, 1, 0]) }), 'limit is 6000.'],
  ['tetris-game', () => ({ time: 13 * 3_600_000 }), 'limit of 12 hours.'],
  ['tetris-game', ({ rules }) => ({ rules: { ...rules, width: 21 } }), 'limit is 20×30.'],
  ['mines-game', () => ({ moves: many(50_001, [1, 0, 0]) }), 'limit is 50,000.'],
  ['mines-game', ({ setup }) => ({ setup: { ...setup, width: 101 } }), 'limit is 100×100.'],
  [
    'mines-classic',
    () => ({ mines: many(27, '*.'), marks: many(27, '??') }),
    'This is 2×27, and the limit is 26×26.',
  ],
  ['maze', () => ({ width: 2049 }), 'limit is 2048×2048.'],
  ['balls-classic', ({ balls }) => ({ balls: many(25, balls[0]) }), 'limit is 24.'],
  [
    'balls-playground',
    ({ world }) => ({ world: { ...world, rectangles: many(3001, BOX) } }),
    'limit is 3000.',
  ],
])('a %s past a limit names it (%#)', (name, change, message) => {
  const text = entry(name, { ...dataOf(name), ...change(dataOf(name)) });
  expect(refusalOf(() => formatNamed(name).decode(text))).toContain(message);
});

it('opens a table at every limit, and a stored one that an earlier release let past them', () => {
  const full = [
    ...items(200, 'turtle'),
    ...items(200, 'pond'),
    ...many(2000, { kind: 'wall', ...BOX }),
  ];
  const opened = formatNamed('billiards-table').decode(
    entry('billiards-table', { name: '', layout: full }),
  );
  expect(opened.layout).toEqual(full);
  const shelf = {
    tables: [{ name: 'Lakes', layout: items(2400, 'pond') }],
    current: 0,
    snaps: true,
  };
  expect(formatNamed('billiards-tables').decode(entry('billiards-tables', shelf))).toEqual(shelf);
});

it.each([5001, 6000])('refuses a playground file of %i balls', (count) => {
  const playground = setUp('free', 1, Random.seeded(1));
  range(count - playground.world.count).forEach(() =>
    playground.world.add({ x: 9, y: 9, radius: 3 }),
  );
  expect(refusalOf(() => readPlayground(playgroundFormat.encode(playground)))).toBe(
    `Balls: this has ${count}, and the limit is 5000.`,
  );
});

it('says so at Minesweeper’s 50,001st move', () => {
  const start = gameOn(makeBoard({ width: 3, height: 1 }, Uint8Array.of(1, 0, 0)), 2, false);
  const moves = range(MOST_MOVES - 1).map(() => ({ kind: 'flag', cell: 0, time: 0 }));
  const full = withMove({ ...start, moves, done: moves.length }, { kind: 'flag', cell: 0 });
  expect(gameFormat.decode(gameFormat.encode(full)).done).toBe(50_000);
  expect(refusalOf(() => withMove(full, { kind: 'flag', cell: 0 }))).toContain(
    '50,000 moves at most',
  );
});

it.each([
  ['tetromino', 'finished'],
  ['tetromino-sprint', 'lost'],
])('ends a %s game at twelve hours, where it can still be stored', (mode, phase) => {
  const game = Object.assign(gameWith({ ...MODES[mode] }), { time: LONGEST_GAME.time - 5 });
  advance(game, LONGEST_GAME.time + 5000);
  expect(game.phase).toBe(phase);
  expect(recordingFormat.decode(recordingFormat.encode(game)).time).toBe(LONGEST_GAME.time);
});
