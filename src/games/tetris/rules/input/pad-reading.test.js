import { expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { actionsDown } from './pad-reading';

const pad = (mapping, axes, button) => ({
  mapping,
  axes,
  buttons: range(16).map((number) => ({ pressed: number === button })),
});

it('reads a standard pad’s buttons by their numbers', () => {
  const down = (button) => actionsDown(pad('standard', [0, 0], button), true);
  expect([0, 4, 9, 12, 14].map(down)).toEqual([
    ['turn'],
    ['hold'],
    ['start'],
    ['drop', 'fast'],
    ['left'],
  ]);
});

it('gives no meaning to another pad’s numbers, and can still be played with it', () => {
  for (const button of range(16)) {
    expect(actionsDown(pad('', [0, 0], button), true)).toEqual(['turn']);
    expect(actionsDown(pad('', [0, 0], button), false)).toEqual(['start']);
  }
  const pushed = (...axes) => actionsDown(pad('', axes), true);
  expect([pushed(-1, 0), pushed(0, 1), pushed(0, -1), pushed(1, -1)]).toEqual([
    ['left'],
    ['soft', 'fast'],
    ['drop'],
    ['right'],
  ]);
});
