// Every reader gives a result or a refusal for any input, and whatever opens can then be played.
import fc from 'fast-check';
import { it } from 'vitest';
import { readMbf } from '../rules/files/mbf';
import { fuzz } from '../../../testing/fuzzing';

it('bytes as MBF', () => {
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
