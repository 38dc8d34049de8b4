import { expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { makeBoard } from '../rules/board/board';
import { gameFormat } from '../rules/formats';
import { gameOn, MOST_MOVES, withMove } from '../rules/game';
import { refusalOf } from '../../../testing/refusal';

it('says so at Minesweeper’s 50,001st move', () => {
  const start = gameOn(makeBoard({ width: 3, height: 1 }, Uint8Array.of(1, 0, 0)), 2, false);
  const moves = range(MOST_MOVES - 1).map(() => ({ kind: 'flag', cell: 0, time: 0 }));
  const full = withMove({ ...start, moves, done: moves.length }, { kind: 'flag', cell: 0 });
  expect(gameFormat.decode(gameFormat.encode(full)).done).toBe(50_000);
  expect(refusalOf(() => withMove(full, { kind: 'flag', cell: 0 }))).toContain(
    '50,000 moves at most',
  );
});
