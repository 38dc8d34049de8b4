// The verdict on one answer, and how the command and the page sum it up.
import type { Phrase } from '../../../../core/language/phrase';
import type { Cell } from '../maze';

export type CellFault = 'noStart' | 'broken' | 'stray' | 'throughWall' | 'wallMoved';
export type Fault =
  CellFault | 'unreadable' | 'undecided' | 'size' | 'noWay' | 'solvable' | 'blocked' | 'longer';

export interface Verdict {
  /** It is undefined for a right answer. */
  fault?: Fault;
  text: Phrase;
  /** The first bad cell. */
  cell?: Cell;
  /** The cells that the answer marks. The list is empty if the answer has another size than the maze. */
  marked: Cell[];
  /** The number of steps, if the path is valid. */
  steps?: number;
  /** True if the file is the maze as it was handed out, with no path in it. */
  isBareMaze?: boolean;
}

export type Outcome = 'right' | 'wrong' | 'unsure' | 'unreadable';

/** Changes a verdict for a teacher who accepts only a shortest path. */
export const onlyIfShortest = (verdict: Verdict, shortest: number | undefined): Verdict =>
  verdict.fault || verdict.steps === shortest ? verdict : { ...verdict, fault: 'longer' };

export function outcomeOf({ fault }: Verdict): Outcome {
  if (fault === undefined) return 'right';
  if (fault === 'undecided') return 'unsure';
  return fault === 'unreadable' ? fault : 'wrong';
}

export const countRight = (answers: { verdict: Verdict }[]) =>
  answers.filter(({ verdict }) => !verdict.fault).length;
