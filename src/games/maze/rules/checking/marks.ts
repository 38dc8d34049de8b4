// What the command and the page make of a verdict.
import type { Verdict } from './check';

export type Outcome = 'right' | 'wrong' | 'unsure' | 'unreadable';

/** The verdict for a teacher who takes only a shortest way. */
export const strictly = (verdict: Verdict, shortest: number | undefined): Verdict =>
  verdict.fault || verdict.steps === shortest ? verdict : { ...verdict, fault: 'longer' };

export function outcomeOf({ fault }: Verdict): Outcome {
  if (fault === undefined) return 'right';
  if (fault === 'undecided') return 'unsure';
  return fault === 'unreadable' ? fault : 'wrong';
}

export const countRight = (answers: { verdict: Verdict }[]) =>
  answers.filter(({ verdict }) => !verdict.fault).length;
