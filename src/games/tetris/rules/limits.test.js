import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { entry, formatNamed } from '../../../testing/formats';
import { refusalOf } from '../../../testing/refusal';
import { LONGEST_GAME } from './config';
import { advance } from './play/simulation';
import { recordingFormat } from './solo/formats';
import { MODES } from './solo/modes';
import { playfieldWith, tap } from './testing/playfields';

it.each([
  ['tetromino', 'finished'],
  ['tetromino-sprint', 'lost'],
])('ends a %s game at twelve hours, where it can still be stored', (mode, phase) => {
  const field = Object.assign(playfieldWith({ ...MODES[mode] }), { time: LONGEST_GAME.time - 5 });
  advance(field, LONGEST_GAME.time + 5000);
  expect(field.phase).toBe(phase);
  const text = recordingFormat.encode({ setup: field, moves: [], time: field.time });
  expect(recordingFormat.decode(text).time).toBe(LONGEST_GAME.time);
});

it('ends a game with the last piece that can be stored', () => {
  const field = playfieldWith(MODES.tetromino);
  field.piecesPlaced = LONGEST_GAME.pieces - 2;
  const phaseAfterDrop = () => (tap(field, 'drop'), field.phase);
  expect([phaseAfterDrop(), phaseAfterDrop()]).toEqual(['playing', 'finished']);
});

const many = (count) => Array(count).fill(null);

it.each([
  ['tetris-game', 3, () => ({ inputs: many(2_000_001) }), '2,000,000'],
  ['tetris-game', 3, () => ({ pieces: many(500_101) }), '500,100'],
  ['tetris-game', 3, () => ({ gaps: many(500_101) }), '500,100'],
  ['tetris-game', 3, ({ rules }) => ({ rules: { ...rules, gravity: many(101) } }), '100'],
  ['tetris-match', 2, () => ({ rounds: many(6) }), '5'],
  ['tetris-match', 3, () => ({ deals: [{ pieces: many(10_001) }] }), '10,000'],
  ['tetris-practice', 1, () => ({ positions: many(201) }), '200'],
  ['tetris-practice', 2, () => ({ undone: many(201) }), '200'],
])(
  'names the limit of a list in %s v%i before it reads the items: %#',
  (name, version, change, most) => {
    const { data } = JSON.parse(readFileSync(`src/fixtures/${name}.v${version}.json`, 'utf8'));
    const text = entry(name, { ...data, ...change(data) }, version);
    expect(refusalOf(() => formatNamed(name).decode(text))).toContain(`limit is ${most}.`);
  },
);
