import { expect, it } from 'vitest';
import { recordingFormat } from '../rules/formats';
import { advance } from '../rules/play/game';
import { LONGEST_GAME, MODES } from '../rules/modes';
import { gameWith } from '../rules/testing';

it.each([
  ['tetromino', 'finished'],
  ['tetromino-sprint', 'lost'],
])('ends a %s game at twelve hours, where it can still be stored', (mode, phase) => {
  const game = Object.assign(gameWith({ ...MODES[mode] }), { time: LONGEST_GAME.time - 5 });
  advance(game, LONGEST_GAME.time + 5000);
  expect(game.phase).toBe(phase);
  expect(recordingFormat.decode(recordingFormat.encode(game)).time).toBe(LONGEST_GAME.time);
});
