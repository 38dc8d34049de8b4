import { capitalised, say, sentences } from '../../../../core/language/phrase';
import type { Constraint } from '../solver/constraint';
import type { ContradictionProof } from '../solver/contradiction-proof';
import type { CountingProof } from '../solver/counting-proof';
import type { Deduction } from '../solver/explainer';
import { MINE, SAFE } from '../solver/knowledge';
import { NO_DRAWING, type CellNamer, type HintStep } from './step';

const numbersIn = (constraints: Constraint[]) => constraints.flatMap(({ number }) => number ?? []);

/** The steps suppose the opposite, follow it to a contradiction, and then show the conclusion alone. */
export function stepsOfContradiction(
  deduction: Deduction,
  { consequences, broken, hasTooMany }: ContradictionProof,
  namer: CellNamer,
): HintStep[] {
  const { cells, verdict, needs } = deduction;
  const finding = { cells, verdict };
  const supposed = [{ cells, verdict: verdict === SAFE ? MINE : SAFE }, ...consequences];
  const subjectsOf = (constraints: Constraint[]) => {
    const count = say('mines.hint.theCount', { left: needs[0] });
    const [first = count, second = count] = namer.numbers(numbersIn(constraints));
    return { first, second };
  };
  const drawing = (constraints: Constraint[], known: number) => {
    const taken = (as: number) =>
      supposed.slice(0, known).flatMap((each) => (each.verdict === as ? each.cells : []));
    return {
      numbers: numbersIn(constraints),
      isPair: true,
      mines: deduction.mines,
      knownSafe: deduction.knownSafe,
      supposed: { mines: taken(MINE), safe: taken(SAFE) },
    };
  };

  const premise = say(verdict === SAFE ? 'mines.hint.supposeMine' : 'mines.hint.supposeSafe', {
    cell: namer.asked(cells[0]),
  });
  // A text that names its cells is also used where nothing is drawn, so it does not mention the dashed frame.
  const opening = namer.of(cells) ? premise : sentences(premise, say('mines.hint.dashed'));
  const consequenceSteps = consequences.map((consequence, index) => {
    const count = consequence.cells.length;
    const subjects = subjectsOf(consequence.constraints);
    const text = say(
      consequence.verdict === SAFE ? 'mines.hint.thenSafe' : 'mines.hint.thenMined',
      {
        by:
          consequence.constraints.length === 1 ? subjects.first : say('mines.hint.both', subjects),
        cells: namer.of(consequence.cells) ?? say('mines.hint.shaded', { count }),
        count,
      },
    );
    return {
      ...drawing(consequence.constraints, index + 2),
      shades: [consequence.cells],
      text: capitalised(text),
    };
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
    ...consequenceSteps,
    { ...drawing(broken, supposed.length), shades: [], text: clash },
    { ...NO_DRAWING, text: say('mines.hint.refuted', { so: namer.finding(finding) }), finding },
  ];
}

export function stepsOfCounting(
  { cells, verdict, needs: [left], mines, knownSafe }: Deduction,
  { constraints }: CountingProof,
  namer: CellNamer,
): HintStep[] {
  const finding = { cells, verdict };
  const numbers = numbersIn(constraints);
  const drawing = {
    numbers,
    mines,
    knownSafe,
    shades: [constraints.flatMap((constraint) => constraint.cells)],
  };
  const needed = constraints.reduce((total, constraint) => total + constraint.mines, 0);
  const so = namer.finding(finding);
  const values = { left, count: left - needed, so };
  const subject =
    numbers.length === 1
      ? say('mines.hint.pairNeeds', { first: namer.numbers(numbers)[0], count: needed })
      : say('mines.hint.needTogether', {
          numbers: namer.of(numbers) ?? say('mines.hint.circledCells'),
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
