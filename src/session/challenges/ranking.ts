import { compare } from './contest';
import type { Answer, AnswerTable } from './formats';

export interface Placing {
  /** Equal results share a place. */
  place: number;
  result: AnswerTable['own'];
  /** This is undefined for the player who sent the challenge. */
  answer?: Answer;
}

/** The sender and all who have answered, the best first. */
export function rankingOf({ measure, own, answers }: AnswerTable): Placing[] {
  const all = [{ result: own }, ...answers.map((answer) => ({ result: answer, answer }))];
  return all
    .map((each) => ({
      ...each,
      place: 1 + all.filter(({ result }) => compare(measure, result, each.result) > 0).length,
    }))
    .sort((a, b) => a.place - b.place);
}
