import type { Size } from '../../../../core/limits';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

/** What the player asks the dealer for. */
export interface BoardSpec extends Size {
  mines: number;
  noGuess: boolean;
  /** It applies only with `noGuess`. If it is undefined, the board may need any logic up to pairs of numbers. */
  logic?: Grade;
}

export const LOGICS = ['no-guess', ...GRADES, 'random'] as const;
/** How much logic a board needs, as the player chooses it. */
export type Logic = (typeof LOGICS)[number];

export const logicOf = ({ noGuess, logic }: Pick<BoardSpec, 'noGuess' | 'logic'>): Logic =>
  noGuess ? (logic ?? 'no-guess') : 'random';

export const specFor = (logic: Logic) => ({
  noGuess: logic !== 'random',
  logic: GRADES.find((grade) => grade === logic),
});
