import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { entry, formatNamed } from './testing/formats';
import { refusalOf } from './testing/refusal';
import { many, items, BOX } from './testing/past-limits';

const dataOf = (name) => JSON.parse(readFileSync(`src/fixtures/${name}.v1.json`, 'utf8')).data;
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
