import { expect, it } from 'vitest';
import { range } from '../../core/geometry';
import { importStep } from '../../storage/backup';
import { CHALLENGES_KEPT } from '../formats';
import { ANSWERS_KEPT, answersFormat, mergeTables } from './formats';
import { rankingOf } from './ranking';

const won = (figure) => ({ outcome: 'won', figure, progress: 1, isHelped: false });
const lost = (progress) => ({ outcome: 'lost', figure: 1, progress, isHelped: false });
const answer = (id, result) => ({ id, name: `friend ${id}`, ...result });
const tableOf = (answers, more) => ({
  id: 1,
  mode: 'mines-game',
  measure: 'time',
  date: 0,
  own: won(20),
  answers,
  ...more,
});
const placesIn = (table) => rankingOf(table).map((each) => [each.place, each.answer?.id ?? 'own']);

it('ranks the sender among the answers, with equal results in one place and losses last', () => {
  const answers = [lost(0.2), won(30), won(20), lost(0.9), won(10)];
  expect(placesIn(tableOf(answers.map((result, id) => answer(id, result))))).toEqual([
    [1, 4],
    [2, 'own'],
    [2, 2],
    [4, 1],
    [5, 3],
    [6, 0],
  ]);
});

it('puts the highest score first', () => {
  const table = tableOf([answer(0, won(10)), answer(1, won(30))], { measure: 'score' });
  expect(placesIn(table).map(([, id]) => id)).toEqual([1, 'own', 0]);
});

it('merges a backup’s answers into the same table, and counts a shared one once', () => {
  const [mine, theirs] = [
    [1, 2],
    [2, 3],
  ].map((ids, date) =>
    answersFormat.encode([
      tableOf(
        ids.map((id) => answer(id, won(id))),
        { date },
      ),
    ]),
  );
  const { text, verdict } = importStep(answersFormat.name, mine, theirs, answersFormat);
  const ids = answersFormat.decode(text).map(({ answers }) => answers.map(({ id }) => id));
  expect([ids, verdict]).toEqual([[[1, 2, 3]], 'whole']);
});

it('keeps the best answers of a full table, and says that one was left out', () => {
  const full = [tableOf(range(ANSWERS_KEPT).map((id) => answer(id, won(10 + id))))];
  const merged = mergeTables(full, [tableOf([answer(99, won(1))])]);
  expect(merged[0].answers.map(({ id }) => id)).toEqual([99, ...range(ANSWERS_KEPT - 1)]);
  expect(answersFormat.keepsAll(merged, full)).toBe(false);
});

it('keeps the tables that were answered last', () => {
  const tables = range(CHALLENGES_KEPT + 1).map((id) => tableOf([], { id, date: id }));
  const kept = mergeTables(tables.slice(0, -1), tables.slice(-1)).map(({ id }) => id);
  expect(kept).toEqual(range(CHALLENGES_KEPT).map((index) => CHALLENGES_KEPT - index));
});
