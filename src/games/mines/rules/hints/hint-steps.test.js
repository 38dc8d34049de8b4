import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layoutsOf, smallField } from '../../../../testing/mines';
import { inLanguage } from '../../../../testing/texts';
import { fieldShowing, positionOf } from '../board/position';
import { hintIn } from '../school/help';
import { STAGES } from '../school/lessons';
import { schoolRules, stageSetup } from '../school/rules';
import { MINE, SAFE } from '../solver/knowledge';
import { analyse, reasonFor } from './analysis';
import { hintFor } from './hint';
import { stepsOf } from './hint-steps';

const exerciseAt = (stage) => schoolRules.start(stageSetup(stage));

/** Checks every tick, flag and "!" of the steps against a list of all layouts, which is made without the solver. */
function expectTrueMarks(layouts, steps) {
  expect(layouts).not.toEqual([]);
  for (const { text, mines, knownSafe, finding } of steps) {
    const found = (verdict) => (finding?.verdict === verdict ? finding.cells : []);
    const falseMarks = [
      ...[...knownSafe, ...found(SAFE)].filter((cell) => layouts.some((mineAt) => mineAt(cell))),
      ...[...mines, ...found(MINE)].filter((cell) => layouts.some((mineAt) => !mineAt(cell))),
    ];
    if (falseMarks.length > 0) expect.fail(`Cells ${falseMarks} in "${inLanguage(text)}"`);
  }
}

it('marks as safe or mined only what is so in every layout: hints, reviews and the analyser', () => {
  let suppositions = 0;
  fc.assert(
    fc.property(smallField(12), (field) => {
      const position = positionOf(field);
      const { safe, mines } = analyse(position);
      // The analyser explains any certain cell, and a review explains the simplest of the safe ones.
      const questions = [...safe, ...mines].map((cell) => [cell]);
      if (safe.length > 0) questions.push(safe);
      const hints = [
        hintFor(position, position.flags),
        ...questions.map((cells) => reasonFor({ position, cells })),
      ];
      suppositions += hints.filter(({ contradiction }) => contradiction).length;
      const steps = hints.flatMap((hint) => stepsOf(position, hint, true));
      expectTrueMarks(layoutsOf(field), steps);
    }),
    { numRuns: 200, seed: 1 },
  );
  expect(suppositions).toBeGreaterThan(10);
});

it.each(STAGES)('marks only what is so in every layout, through all the hints of %j', (stage) => {
  const exercise = exerciseAt(stage);
  const { position } = exercise;
  const { odds, certain } = exercise.answers;
  const layouts = layoutsOf(fieldShowing(position));
  expect(position.flags.filter((cell) => layouts.some((mineAt) => !mineAt(cell)))).toEqual([]);
  const opened = [];
  const flags = [...position.flags];
  while (opened.length + flags.length < position.flags.length + certain.length) {
    const hint = hintIn({ ...exercise, opened, flags });
    expectTrueMarks(layouts, stepsOf(position, hint, false));
    for (const cell of hint.cells) (odds.chances[cell] === 1 ? flags : opened).push(cell);
  }
});

it('draws a supposition apart from what is proved, and drops it before the conclusion', () => {
  const exercise = exerciseAt({ lesson: 'chains', stage: 0 });
  const hint = hintIn(exercise);
  const steps = stepsOf(exercise.position, hint, true);
  const [clash, conclusion] = steps.slice(-2);
  expect(steps[0].supposed).toEqual({ mines: hint.cells, safe: [] });
  expect(clash.supposed.safe).not.toEqual([]);
  expect(clash.finding).toBeUndefined();
  expect(conclusion).toMatchObject({ mines: [], knownSafe: [], finding: { cells: hint.cells } });
  expect(conclusion.supposed).toBeUndefined();
  expect(inLanguage(steps[1].text)).toMatch(/^If that were so/);
  expect(inLanguage(conclusion.text)).toMatch(/^So the supposition was wrong, and \w+ is safe\.$/);
});
