import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LANGUAGES } from '../../../../locales/languages';
import { inLanguage } from '../../../../testing/texts';
import { hintFor, proofOf } from '../hints/hint';
import { stepsOf } from '../hints/hint-steps';
import { MINE, SAFE } from './knowledge';
import { oddsOf } from './odds';
import { STAGES } from '../school/lessons';
import { positionAt } from '../school/positions';
import { reckon, suppose } from './supposition';

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7];
const LAYOUTS = Array.from({ length: 256 }, (_, bits) => (cell) => (bits >> cell) & 1);
const fits = (sums) => (mineAt) =>
  sums.every(({ cells, mines }) => cells.filter(mineAt).length === mines);
const agreesWith = (known) => (mineAt) =>
  known.every(({ cells, verdict }) => cells.every((cell) => mineAt(cell) === +(verdict === MINE)));
const someSums = fc
  .tuple(fc.constantFrom(...LAYOUTS), fc.array(fc.subarray(CELLS, { minLength: 2, maxLength: 4 })))
  .map(([mineAt, sets]) =>
    [CELLS, ...sets].map((cells) => ({ cells, mines: cells.filter(mineAt).length })),
  );

it('takes only steps that follow from those before, and ends in a real contradiction', () => {
  let links = 0;
  fc.assert(
    fc.property(someSums, fc.constantFrom(SAFE, MINE), (sums, verdict) => {
      const proof = suppose(sums, 0, verdict);
      if (!proof) return;
      const known = [{ cells: [0], verdict: verdict === SAFE ? MINE : SAFE }];
      const left = (used) => LAYOUTS.filter(agreesWith(known)).filter(fits(used));
      for (const link of proof.links) {
        expect(left(link.sums).every(agreesWith([link]))).toBe(true);
        known.push(link);
        links++;
      }
      expect(left(proof.broken)).toEqual([]);
    }),
    { numRuns: 500, seed: 1 },
  );
  expect(links).toBeGreaterThan(20);
});

it('reckons only what holds in every layout', () => {
  let found = 0;
  fc.assert(
    fc.property(someSums, ([count, ...numbers]) => {
      const reckoning = reckon(numbers, count, [0]);
      if (!reckoning) return;
      const finding = { cells: reckoning.rest, verdict: reckoning.verdict };
      expect(LAYOUTS.filter(fits([count, ...reckoning.sums])).every(agreesWith([finding]))).toBe(
        true,
      );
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
  expect(hint.supposition ?? hint.reckoning).toBeDefined();
  const proof = proofOf(position, position.flags, hint.cells, oddsOf(position));
  for (const hasNames of [true, false])
    for (const language of LANGUAGES)
      for (const { text } of stepsOf(position, proof, hasNames))
        expect(inLanguage(text, language)).not.toMatch(/undefined|[{}]/);
});
