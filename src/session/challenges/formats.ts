// The tables in which the answers to this browser's challenges gather.
import * as v from 'valibot';
import { defineFormat } from '../../storage/format';
import { CHALLENGES_KEPT, signature } from '../formats';
import { compare, MEASURES } from './contest';

/** A table has room for a whole class. */
export const ANSWERS_KEPT = 40;

const finite = v.pipe(v.number(), v.finite());

/** A result as its moves gave it when its link was opened. The moves themselves are not kept. */
const result = {
  outcome: v.optional(v.picklist(['won', 'lost'])),
  figure: finite,
  progress: finite,
  isHelped: v.boolean(),
};

const answer = v.object({ id: v.number(), ...signature, ...result });

const table = v.object({
  /** The hash of the game that was sent, by which its answers name it. */
  id: v.number(),
  /** The key under which the mode stores its game. */
  mode: v.string(),
  measure: v.picklist(MEASURES),
  /** When the latest answer was first opened, in milliseconds since 1970. */
  date: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  own: v.object(result),
  answers: v.array(answer),
});

export type Answer = v.InferOutput<typeof answer>;
export type AnswerTable = v.InferOutput<typeof table>;

const lackedBy = <Item extends { id: number }>(list: Item[], items: Item[]) =>
  items.filter(({ id }) => !list.some((item) => item.id === id));

function joined(mine: AnswerTable, theirs: AnswerTable): AnswerTable {
  const answers = [...mine.answers, ...lackedBy(mine.answers, theirs.answers)]
    .sort((a, b) => compare(mine.measure, b, a) || a.id - b.id)
    .slice(0, ANSWERS_KEPT);
  return { ...mine, date: Math.max(mine.date, theirs.date), answers };
}

/** Keeps the tables that were answered last, and the best answers in each. */
export function mergeTables(mine: AnswerTable[], theirs: AnswerTable[]): AnswerTable[] {
  return [...mine, ...lackedBy(mine, theirs)]
    .map((each) => joined(each, theirs.find(({ id }) => id === each.id) ?? each))
    .sort((a, b) => b.date - a.date || a.id - b.id)
    .slice(0, CHALLENGES_KEPT);
}

/** Its name begins with that of the sent challenges, so the two are loaded together. */
export const answersFormat = defineFormat<AnswerTable[]>({
  name: 'challenges-sent-answers',
  schema: v.array(table),
  merge: mergeTables,
  // Nothing is ever deleted from a table, so a tab's changes can simply be merged in.
  rebase: (_base, mine, stored) => mergeTables(stored, mine),
  keepsAll: (merged, side) =>
    side.every(({ id, answers }) => {
      const kept = merged.find((each) => each.id === id);
      return kept !== undefined && lackedBy(kept.answers, answers).length === 0;
    }),
});
