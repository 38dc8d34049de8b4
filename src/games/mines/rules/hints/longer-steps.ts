import { capitalised, say, sentences } from '../../../../core/language/phrase';
import type { Deduction } from '../solver/explainer';
import { MINE, SAFE } from '../solver/knowledge';
import { NO_DRAWING, type Naming, type Step } from './step';
import type { Reckoning, Sum, Supposition } from '../solver/supposition';

const numbersIn = (sums: Sum[]) => sums.flatMap(({ number }) => number ?? []);

/** Supposes the opposite, follows it to a clash, and then shows the conclusion alone. */
export function stepsOfSupposition(
  deduction: Deduction,
  { links, broken, hasTooMany }: Supposition,
  naming: Naming,
): Step[] {
  const { cells, verdict, needs } = deduction;
  const finding = { cells, verdict };
  const supposed = [{ cells, verdict: verdict === SAFE ? MINE : SAFE }, ...links];
  const subjectsOf = (sums: Sum[]) => {
    const count = say('mines.hint.theCount', { left: needs[0] });
    const [first = count, second = count] = naming.numbers(numbersIn(sums));
    return { first, second };
  };
  const drawing = (sums: Sum[], known: number) => {
    const taken = (as: number) =>
      supposed.slice(0, known).flatMap((each) => (each.verdict === as ? each.cells : []));
    return {
      numbers: numbersIn(sums),
      isPair: true,
      mines: deduction.mines,
      spared: deduction.spared,
      supposed: { mines: taken(MINE), safe: taken(SAFE) },
    };
  };

  const premise = say(verdict === SAFE ? 'mines.hint.supposeMine' : 'mines.hint.supposeSafe', {
    cell: naming.asked(cells[0]),
  });
  // Words that name their cells are also read where nothing is drawn.
  const opening = naming.of(cells) ? premise : sentences(premise, say('mines.hint.dashed'));
  const consequences = links.map((link, index) => {
    const count = link.cells.length;
    const subjects = subjectsOf(link.sums);
    const text = say(link.verdict === SAFE ? 'mines.hint.thenSafe' : 'mines.hint.thenMined', {
      by: link.sums.length === 1 ? subjects.first : say('mines.hint.both', subjects),
      cells: naming.of(link.cells) ?? say('mines.hint.shaded', { count }),
      count,
    });
    return { ...drawing(link.sums, index + 2), shades: [link.cells], text: capitalised(text) };
  });
  const values = subjectsOf(broken);
  const clash =
    broken.length > 1
      ? say('mines.hint.notBoth', values)
      : broken[0].number === undefined
        ? say(hasTooMany ? 'mines.hint.tooManyInAll' : 'mines.hint.tooFewInAll')
        : say(hasTooMany ? 'mines.hint.tooMany' : 'mines.hint.tooFew', { first: values.first });
  return [
    { ...drawing([], 1), shades: [], text: opening },
    ...consequences,
    { ...drawing(broken, supposed.length), shades: [], text: clash },
    { ...NO_DRAWING, text: say('mines.hint.refuted', { so: naming.finding(finding) }), finding },
  ];
}

export function stepsOfReckoning(
  { cells, verdict, needs: [left], mines, spared }: Deduction,
  { sums }: Reckoning,
  naming: Naming,
): Step[] {
  const finding = { cells, verdict };
  const numbers = numbersIn(sums);
  const drawing = { numbers, mines, spared, shades: [sums.flatMap((sum) => sum.cells)] };
  const needed = sums.reduce((total, sum) => total + sum.mines, 0);
  const so = naming.finding(finding);
  const values = { left, count: left - needed, so };
  const subject =
    numbers.length === 1
      ? say('mines.hint.pairNeeds', { first: naming.numbers(numbers)[0], count: needed })
      : say('mines.hint.needTogether', {
          numbers: naming.of(numbers) ?? say('mines.hint.circledCells'),
          count: needed,
        });
  if (numbers.length === 0)
    return [{ ...drawing, text: say('mines.hint.count', { left, so }), finding }];
  return [
    { ...drawing, text: capitalised(subject) },
    {
      ...drawing,
      text: say(verdict === SAFE ? 'mines.hint.noneLeft' : 'mines.hint.restMined', values),
      finding,
    },
  ];
}
