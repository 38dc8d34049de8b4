import { capitalised, say, sentences, type Phrase } from '../../../../core/language/phrase';
import type { BoardView } from '../board/view';
import type { Deduction } from '../solver/explainer';
import { SAFE } from '../solver/knowledge';
import type { GuessHint, Hint } from './hint';
import { stepsOfContradiction, stepsOfCounting } from './long-proof-steps';
import { CellNamer, NO_DRAWING, type HintStep } from './step';

/** A hint names at most this many cells, which is all the neighbours of one number. */
const MOST_NAMED = 8;

/** A chance in whole percent, which is 0 or 100 only when it is certain. */
export const percentOf = (chance: number) =>
  chance === 0 || chance === 1 ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)));

function guessStep(hint: GuessHint, namer: CellNamer): HintStep {
  const { cells, why, winChance } = hint;
  const values = {
    cell: namer.asked(cells[0]),
    percent: percentOf(hint.safety),
  };
  const text = sentences(
    say(hint.isExact ? 'mines.hint.guess' : 'mines.hint.roughGuess', values),
    ...(why === 'forced' ? [say('mines.hint.forced')] : []),
    ...(winChance ? [say('mines.hint.winChance', { percent: percentOf(winChance) })] : []),
  );
  return { ...NO_DRAWING, text, guess: cells[0] };
}

function stepsOfDeduction(deduction: Deduction, namer: CellNamer): HintStep[] {
  if (deduction.contradiction)
    return stepsOfContradiction(deduction, deduction.contradiction, namer);
  if (deduction.counting) return stepsOfCounting(deduction, deduction.counting, namer);
  const { reason, verdict, cells, numbers, needs, unknowns, mines, knownSafe } = deduction;
  const isSafe = verdict === SAFE;
  const finding = { cells, verdict };
  const so = namer.finding(finding);
  const [first, second] = namer.numbers(numbers);
  const drawing = { numbers, mines, knownSafe, shades: [], isPair: reason === 'pair' };
  const step = (text: Phrase, more?: Partial<HintStep>) => ({
    ...drawing,
    text: capitalised(text),
    ...more,
  });

  function inOneSentence(): Phrase {
    const numberNames = namer.of(numbers);
    const mineNames = namer.of(mines);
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
      shades: [unknowns[0]],
    }),
    step(sharing, { shades: unknowns }),
    step(conclusion, { shades: unknowns, finding }),
  ];
}

/** Puts a hint into words. Without `namesCells`, or for more than `mostNamed` cells, the words refer to the drawing. */
export function stepsOf(
  view: BoardView,
  hint: Hint,
  namesCells: boolean,
  mostNamed = MOST_NAMED,
): HintStep[] {
  const namer = new CellNamer(view, namesCells ? mostNamed : 0);
  if (hint.reason === 'guess') return [guessStep(hint, namer)];
  const steps = [...hint.premises, hint].flatMap((each) => stepsOfDeduction(each, namer));
  if (!hint.wrongFlag) return steps;
  const cell = namer.of(hint.cells);
  const wrong = cell ? say('mines.hint.wrongFlag', { cell }) : say('mines.hint.markedFlag');
  if (steps.length === 1) return [{ ...steps[0], text: sentences(wrong, steps[0].text) }];
  return [{ ...NO_DRAWING, text: wrong, finding: { cells: hint.cells, verdict: SAFE } }, ...steps];
}
