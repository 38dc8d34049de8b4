import { capitalised, listOf, say, sentences, type Phrase } from '../../../core/phrase';
import { cellName, type Cell } from './board';
import type { Deduction } from './explainer';
import type { GuessHint, Hint } from './hint';
import { SAFE, type View } from './knowledge';

/** One short sentence of a hint, with what is drawn for it. */
export interface Step {
  text: Phrase;
  /** The first is circled, and the second of a pair boxed. */
  numbers: Cell[];
  isPair?: boolean;
  /** The cells that are shaded in the first number's colour, and in the second's. */
  shades: Cell[][];
  /** Cells that an earlier step has settled. */
  mines: Cell[];
  spared: Cell[];
  /** What this step settles. */
  finding?: { cells: Cell[]; verdict: number };
  /** A cell that is opened without proof. */
  guess?: Cell;
}

const MOST_NAMED = 5;

export const NO_DRAWING = { numbers: [], shades: [], mines: [], spared: [] };

/** A chance in whole percent, which is 0 or 100 only when it is certain. */
export const percentOf = (chance: number) =>
  chance === 0 || chance === 1 ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)));

export const namesOf = (view: View, cells: Cell[]) =>
  listOf([...cells].sort((a, b) => a - b).map((cell) => cellName(view, cell)));

function guessStep(view: View, hint: GuessHint, hasNames: boolean): Step {
  const { cells, why, winChance } = hint;
  const values = {
    cell: hasNames ? namesOf(view, cells) : say('mines.hint.askedCell'),
    percent: percentOf(hint.safety),
  };
  const text = sentences(
    say(hint.isExact ? 'mines.hint.guess' : 'mines.hint.roughGuess', values),
    ...(why === 'forced' ? [say('mines.hint.forced')] : []),
    ...(winChance ? [say('mines.hint.winChance', { percent: percentOf(winChance) })] : []),
  );
  return { ...NO_DRAWING, text, guess: cells[0] };
}

function stepsOfDeduction(view: View, deduction: Deduction, hasNames: boolean): Step[] {
  const { reason, verdict, cells, numbers, needs, reach, mines, spared } = deduction;
  const isSafe = verdict === SAFE;
  const count = cells.length;
  const so =
    hasNames && count <= MOST_NAMED
      ? say(isSafe ? 'mines.hint.safe' : 'mines.hint.mined', { cells: namesOf(view, cells), count })
      : say(isSafe ? 'mines.hint.markedSafe' : 'mines.hint.markedMined', { count });
  const [first, second] = numbers
    .slice(0, 2)
    .map((cell, index) =>
      hasNames
        ? say('mines.hint.number', { clue: view.clues[cell], cell: cellName(view, cell) })
        : say(index === 0 ? 'mines.hint.circled' : 'mines.hint.boxed', { clue: view.clues[cell] }),
    );
  const drawing = { numbers, mines, spared, shades: [], isPair: reason === 'pair' };
  const step = (text: Phrase, more?: Partial<Step>) => ({
    ...drawing,
    text: capitalised(text),
    ...more,
  });
  const finding = { cells, verdict };

  function inOneSentence(): Phrase {
    if (reason === 'count') return say('mines.hint.count', { left: needs[0], so });
    if (reason === 'chain')
      return hasNames && numbers.length <= MOST_NAMED
        ? say('mines.hint.chain', { numbers: namesOf(view, numbers), so })
        : say('mines.hint.longChain', { count: numbers.length, so });
    if (!isSafe) return say('mines.hint.singleFull', { first, count: needs[0], so });
    if (mines.length === 0) return say('mines.hint.singleEmpty', { first, so });
    return hasNames
      ? say('mines.hint.singleDone', {
          first,
          mines: namesOf(view, mines),
          count: mines.length,
          so,
        })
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

/** Without `hasNames`, the words point at the drawing. */
export function stepsOf(view: View, hint: Hint, hasNames: boolean): Step[] {
  if (hint.reason === 'guess') return [guessStep(view, hint, hasNames)];
  const steps = [...hint.grounds, hint].flatMap((each) => stepsOfDeduction(view, each, hasNames));
  if (!hint.wrongFlag) return steps;
  const wrong = hasNames
    ? say('mines.hint.wrongFlag', { cell: namesOf(view, hint.cells) })
    : say('mines.hint.markedFlag');
  if (steps.length === 1) return [{ ...steps[0], text: sentences(wrong, steps[0].text) }];
  return [{ ...NO_DRAWING, text: wrong, finding: { cells: hint.cells, verdict: SAFE } }, ...steps];
}
