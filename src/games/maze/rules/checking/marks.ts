// What the command and the page make of a verdict.
import type { Verdict } from './check';

/** The verdict for a teacher who takes only a shortest way. */
export const strictly = (verdict: Verdict, shortest: number | undefined): Verdict =>
  verdict.fault || verdict.steps === shortest ? verdict : { ...verdict, fault: 'longer' };

export const outcomeOf = ({ fault }: Verdict): 'right' | 'wrong' | 'unreadable' =>
  fault === undefined ? 'right' : fault === 'unreadable' ? fault : 'wrong';
