import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { fuzz } from '../../../../testing/fuzzing';
import { refusalOf } from '../../../../testing/refusal';
import { deal } from '../dealing/deal';
import { boardFromRows } from './board-text';
import { readMbf, writeMbf } from './mbf';

const board = boardFromRows(['*...', '....', '...*']);

it('writes and reads MBF', () => {
  expect([...writeMbf(board)]).toEqual([4, 3, 0, 2, 0, 0, 3, 2]);
  const large = deal({ width: 100, height: 90, mines: 300, noGuess: false }, 0, Random.seeded(1));
  expect([...writeMbf(large).subarray(0, 4)]).toEqual([100, 90, 1, 44]);
  expect(readMbf(writeMbf(large), 100)).toEqual(large);
  expect(refusalOf(() => readMbf(writeMbf(board).subarray(0, 7), 100))).toMatch(
    /has 7 bytes.*calls for 8/,
  );
  expect(refusalOf(() => readMbf(Uint8Array.of(4, 3, 0, 1, 4, 0), 100))).toMatch(
    /^Mine 1 .* at 4,0/,
  );
});

it('reads any bytes as a board, or refuses them', () => {
  const edits = fc.array(fc.tuple(fc.nat(7), fc.nat(9)), { maxLength: 2 });
  const boards = edits.map((each) =>
    Object.assign(Uint8Array.of(4, 3, 0, 2, 0, 0, 3, 2), Object.fromEntries(each)),
  );
  fuzz(
    fc.oneof(fc.uint8Array(), fc.uint8Array({ max: 3 }), boards),
    (bytes) => readMbf(bytes, 100),
    2000,
  );
});
