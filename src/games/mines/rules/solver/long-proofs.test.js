import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LANGUAGES } from '../../../../locales/languages';
import { inLanguage } from '../../../../testing/texts';
import { hintFor, proofOf } from '../hints/hint';
import { stepsOf } from '../hints/hint-steps';
import { STAGES } from '../school/lessons';
import { positionAt } from '../school/positions';
import { proveByContradiction } from './contradiction-proof';
import { proveByCounting } from './counting-proof';
import { MINE, SAFE } from './knowledge';
import { oddsOf } from './odds';

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7];
const LAYOUTS = Array.from({ length: 256 }, (_, bits) => (cell) => (bits >> cell) & 1);
const fits = (constraints) => (mineAt) =>
  constraints.every(({ cells, mines }) => cells.filter(mineAt).length === mines);
const agreesWith = (known) => (mineAt) =>
  known.every(({ cells, verdict }) => cells.every((cell) => mineAt(cell) === +(verdict === MINE)));
const someSums = fc
  .tuple(fc.constantFrom(...LAYOUTS), fc.array(fc.subarray(CELLS, { minLength: 2, maxLength: 4 })))
  .map(([mineAt, sets]) =>
    [CELLS, ...sets].map((cells) => ({ cells, mines: cells.filter(mineAt).length })),
  );

it('takes only steps that follow from those before, and ends in a real contradiction', () => {
  let consequences = 0;
  fc.assert(
    fc.property(someSums, fc.constantFrom(SAFE, MINE), (constraints, verdict) => {
      const proof = proveByContradiction(constraints, 0, verdict);
      if (!proof) return;
      const known = [{ cells: [0], verdict: verdict === SAFE ? MINE : SAFE }];
      const left = (used) => LAYOUTS.filter(agreesWith(known)).filter(fits(used));
      for (const consequence of proof.consequences) {
        expect(left(consequence.constraints).every(agreesWith([consequence]))).toBe(true);
        known.push(consequence);
        consequences++;
      }
      expect(left(proof.broken)).toEqual([]);
    }),
    { numRuns: 500, seed: 1 },
  );
  expect(consequences).toBeGreaterThan(20);
});

it('reckons only what holds in every layout', () => {
  let found = 0;
  fc.assert(
    fc.property(someSums, ([count, ...numbers]) => {
      const counting = proveByCounting(numbers, count, [0]);
      if (!counting) return;
      const finding = { cells: counting.rest, verdict: counting.verdict };
      expect(
        LAYOUTS.filter(fits([count, ...counting.constraints])).every(agreesWith([finding])),
      ).toBe(true);
      found++;
    }),
    { numRuns: 300, seed: 1 },
  );
  expect(found).toBeGreaterThan(20);
});

const stagesOf = (...lessons) => STAGES.filter(({ lesson }) => lessons.includes(lesson));

it.each(stagesOf('chains', 'count'))('gives the steps of its reasoning in %j', (stage) => {
  const position = positionAt(stage);
  const hint = hintFor(position, position.flags);
  expect(hint.contradiction ?? hint.counting).toBeDefined();
  const proof = proofOf(position, position.flags, hint.cells, oddsOf(position));
  for (const namesCells of [true, false])
    for (const language of LANGUAGES)
      for (const { text } of stepsOf(position, proof, namesCells))
        expect(inLanguage(text, language)).not.toMatch(/undefined|[{}]/);
});
