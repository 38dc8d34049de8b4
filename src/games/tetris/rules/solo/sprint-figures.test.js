import { expect, it } from 'vitest';
import { resumed } from '../../../../engine/play';
import { tapOf } from '../play/inputs';
import { PLAYERS, playOut } from '../testing/test-player';
import { endOfReplay, recordingFormat } from './formats';
import { MODES } from './modes';
import { soloRules } from './rules';
import { keysPerPiece, splitTimes } from './sprint-figures';

it('gives a replay a split for every ten rows', () => {
  const game = playOut(MODES['tetromino-sprint'], PLAYERS.good, 1);
  const splits = splitTimes(endOfReplay(recordingFormat.encode(game)));
  const rowsAt = (time) =>
    resumed(soloRules, {
      setup: game.setup,
      moves: game.moves.filter((move) => move.time <= time),
      time,
    }).state.rows;
  expect(splits).toHaveLength(4);
  splits.reduce((before, split, index) => {
    const rows = 10 * (index + 1);
    expect([rowsAt(before + split - 1) < rows, rowsAt(before + split) >= rows]).toEqual([
      true,
      true,
    ]);
    return before + split;
  }, 0);
});

const timed = (...inputs) =>
  inputs.map(([time, action, value]) => ({ time, move: { action, value } }));

it('counts each press of a key once, and no release or setting', () => {
  const moves = timed(
    [0, 'repeatDelay', 90],
    [10, 'left', 1],
    [400, 'left', 0],
    [450, 'turn', 1],
    [500, 'drop', 1],
    [600, 'hold', 1],
    [700, 'drop', 1],
  );
  expect(keysPerPiece(moves, 2)).toBe(2.5);
});

it('counts no keys for a game of swipes', () => {
  const moves = ['left', 'left', 'drop'].flatMap((action, time) =>
    tapOf(action).map((move) => ({ time, move })),
  );
  expect(keysPerPiece(moves, 1)).toBeUndefined();
});
