import { capitalised, say, sentences, type Phrase } from '../../../../core/language/phrase';
import type { Deduction } from '../solver/explainer';
import type { GuessHint, Hint } from './hint';
import { SAFE, type View } from '../solver/knowledge';
import { stepsOfReckoning, stepsOfSupposition } from './longer-steps';
import { Naming, NO_DRAWING, type Step } from './step';

/** Around one number. */
const MOST_NAMED = 8;

/** A chance in whole percent, which is 0 or 100 only when it is certain. */
export const percentOf = (chance: number) =>
  chance === 0 || chance === 1 ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)));

function guessStep(hint: GuessHint, naming: Naming): Step {
  const { cells, why, winChance } = hint;
  const values = {
    cell: naming.asked(cells[0]),
    percent: percentOf(hint.safety),
  };
  const text = sentences(
    say(hint.isExact ? 'mines.hint.guess' : 'mines.hint.roughGuess', values),
    ...(why === 'forced' ? [say('mines.hint.forced')] : []),
    ...(winChance ? [say('mines.hint.winChance', { percent: percentOf(winChance) })] : []),
  );
  return { ...NO_DRAWING, text, guess: cells[0] };
}

function stepsOfDeduction(deduction: Deduction, naming: Naming): Step[] {
  if (deduction.supposition) return stepsOfSupposition(deduction, deduction.supposition, naming);
  if (deduction.reckoning) return stepsOfReckoning(deduction, deduction.reckoning, naming);
  const { reason, verdict, cells, numbers, needs, reach, mines, spared } = deduction;
  const isSafe = verdict === SAFE;
  const finding = { cells, verdict };
  const so = naming.finding(finding);
  const [first, second] = naming.numbers(numbers);
  const drawing = { numbers, mines, spared, shades: [], isPair: reason === 'pair' };
  const step = (text: Phrase, more?: Partial<Step>) => ({
    ...drawing,
    text: capitalised(text),
    ...more,
  });

  function inOneSentence(): Phrase {
    const numberNames = naming.of(numbers);
    const mineNames = naming.of(mines);
    if (reason === 'count') return say('mines.hint.count', { left: needs[0], so });
    if (reason === 'chain')
      return numberNames
        ? say('mines.hint.chain', { numbers: numberNames, so })
        : say('mines.hint.longChain', { count: numbers.length, so });
    if (!isSafe) return say('mines.hint.singleFull', { first, count: needs[0], so });
    if (mines.length === 0) return say('mines.hint.singleEmpty', { first, so });
    return mineNames
      ? say('mines.hint.singleDone', { first, mines: mineNames, count: mines.length, so })
      : say('mines.hint.singleFlagged', { first, count: mines.length, so });
  }
  if (reason !== 'pair') return [step(inOneSentence(), { finding })];

  const [more, fewer] = needs;
  const own = more - fewer;
  const sharing = !isSafe
    ? say('mines.hint.pairAllows', { second, count: fewer })
    : own === 0
      ? say('mines.hint.pairWithin', { second })
      : say('mines.hint.pairShared', { own, count: fewer, second });
  const conclusion = isSafe
    ? say('mines.hint.pairEnough', { second, count: fewer, so })
    : say('mines.hint.pairSurplus', { first, count: own, so });
  return [
    step(say('mines.hint.pairNeeds', { first, count: more }), {
      numbers: [numbers[0]],
      shades: [reach[0]],
    }),
    step(sharing, { shades: reach }),
    step(conclusion, { shades: reach, finding }),
  ];
}

/** Without `hasNames`, the words point at the drawing. So they do for a list past `mostNamed` cells. */
export function stepsOf(view: View, hint: Hint, hasNames: boolean, mostNamed = MOST_NAMED): Step[] {
  const naming = new Naming(view, hasNames ? mostNamed : 0);
  if (hint.reason === 'guess') return [guessStep(hint, naming)];
  const steps = [...hint.grounds, hint].flatMap((each) => stepsOfDeduction(each, naming));
  if (!hint.wrongFlag) return steps;
  const cell = naming.of(hint.cells);
  const wrong = cell ? say('mines.hint.wrongFlag', { cell }) : say('mines.hint.markedFlag');
  if (steps.length === 1) return [{ ...steps[0], text: sentences(wrong, steps[0].text) }];
  return [{ ...NO_DRAWING, text: wrong, finding: { cells: hint.cells, verdict: SAFE } }, ...steps];
}
