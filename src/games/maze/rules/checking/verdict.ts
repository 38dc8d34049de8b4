// The verdict on one answer, and how the command and the page sum it up.
import { say, type Phrase } from '../../../../core/language/phrase';
import type { Cell } from '../maze';

export type CellFault = 'noStart' | 'broken' | 'stray' | 'throughWall' | 'wallMoved';

/** The ways in which a student can have no answer. All but the first are known only if their program was run. */
const ABSENCES = ['missing', 'crashed', 'timeout', 'flooded'] as const;

type Absence = (typeof ABSENCES)[number];

export type Fault =
  | CellFault
  | Absence
  | 'unreadable'
  | 'undecided'
  | 'size'
  | 'noWay'
  | 'solvable'
  | 'blocked'
  | 'longer'
  | 'otherMaze';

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

export type Outcome = 'right' | 'wrong' | 'unsure' | 'unreadable' | Absence;

export const isAbsence = (name: string): name is Absence => ABSENCES.some((each) => each === name);

/** The verdict on an answer that has no cells to show. */
export const failure = (fault: Fault, text: Phrase): Verdict => ({ fault, text, marked: [] });

/** Changes a verdict for a teacher who accepts only a shortest path. */
export const onlyIfShortest = (verdict: Verdict, shortest: number | undefined): Verdict =>
  verdict.fault || verdict.steps === shortest ? verdict : { ...verdict, fault: 'longer' };

export function outcomeOf({ fault }: Verdict): Outcome {
  if (fault === undefined) return 'right';
  if (fault === 'undecided') return 'unsure';
  return fault === 'unreadable' || isAbsence(fault) ? fault : 'wrong';
}

export const countRight = (answers: { verdict: Verdict }[]) =>
  answers.filter(({ verdict }) => !verdict.fault).length;

export function outcomeText(verdict: Verdict): Phrase {
  const outcome = outcomeOf(verdict);
  return isAbsence(outcome) ? say(`marking.is.${outcome}`) : say(`maze.check.is.${outcome}`);
}

export const SIGNS = { right: '✓', unsure: '?', wrong: '✗' };

/** Sums verdicts up by the worst of them, for a sign beside a name. */
export function summaryOf(...verdicts: Verdict[]): keyof typeof SIGNS {
  const faulty = verdicts.filter(({ fault }) => fault);
  if (faulty.length === 0) return 'right';
  return faulty.every(({ fault }) => fault === 'undecided') ? 'unsure' : 'wrong';
}
