import { describe, expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { layoutsOf } from '../../../../testing/mines';
import { neighbourTable } from '../board/board';
import { cellsMarked, HIDDEN } from '../board/field';
import { fieldShowing, positionRows } from '../board/position';
import { SAFE } from '../solver/knowledge';
import { oddsOf } from '../solver/odds';
import { answersTo } from './answers';
import { drillOf } from './drills';
import { counterexampleTo, hintIn } from './help';
import { LESSON_IDS, STAGES } from './lessons';
import { lessonNeededFor } from './patterns';
import { schoolRules, stageSetup } from './rules';

const exerciseAt = (stage) => schoolRules.start(stageSetup(stage));

/** The lesson on chording refuses to open a single safe cell, so these tests mark its cells as another lesson does. */
const marked = (exercise, move) => ({
  ...schoolRules.apply({ ...exercise, lesson: 'first' }, move),
  lesson: exercise.lesson,
});

it('opens safe cells only by a chord, in the lesson on chording', () => {
  const exercise = exerciseAt({ lesson: 'chord', stage: 0 });
  const [cell] = exercise.answers.certain;
  expect(schoolRules.apply(exercise, { kind: 'open', cell }).phrase.key).toBe(
    'mines.school.useChord',
  );
  expect(schoolRules.apply(exercise, { kind: 'chord', cell: 3 }).opened).toContain(cell);
});

it('has 33 different positions', () => {
  expect(new Set(STAGES.map((stage) => positionRows(exerciseAt(stage).position).join())).size).toBe(
    33,
  );
});

describe.each(STAGES)('$lesson, position $stage', (stage) => {
  const exercise = exerciseAt(stage);
  const { position } = exercise;
  const field = fieldShowing(position);

  it('shows its lesson, and nothing harder', () => {
    // The second position of the first lesson teaches a plain tap, although a chord would solve it too.
    const isFirstOpening = stage.lesson === 'first' && stage.stage === 1;
    expect(lessonNeededFor(position, oddsOf(position))).toBe(
      isFirstOpening ? 'chord' : stage.lesson,
    );
  });

  it('takes the moves that hold in every layout, and shows a layout against any other', () => {
    const layouts = layoutsOf(field);
    const minedIn = (cell) => layouts.filter((hasMine) => hasMine(cell)).length;
    const closed = cellsMarked(field, HIDDEN);
    const allowed = stage.lesson === 'guess' ? Math.min(...closed.map(minedIn)) : 0;
    expect(position.flags.map(minedIn)).toEqual(position.flags.map(() => layouts.length));
    for (const move of closed.flatMap((cell) => ['open', 'flag'].map((kind) => ({ kind, cell })))) {
      const holds = minedIn(move.cell) === (move.kind === 'flag' ? layouts.length : allowed);
      expect(marked(exercise, move).slips).toBe(Number(!holds));
      if (holds) continue;
      const mines = counterexampleTo(position, move);
      expect([mines.length, mines.includes(move.cell)]).toEqual([
        position.mineCount,
        move.kind === 'open',
      ]);
      position.clues.forEach((clue, cell) => {
        if (clue >= 0)
          expect(
            neighbourTable(position)[cell].filter((other) => mines.includes(other)),
          ).toHaveLength(clue);
      });
    }
  });

  it('is finished by its hints without a slip', () => {
    let played = exercise;
    for (let turn = 0; turn < 20 && played.left > 0; turn++) {
      const { cells, verdict } = hintIn(played);
      const moves = cells.map((cell) => ({ kind: verdict === SAFE ? 'open' : 'flag', cell }));
      played = moves.reduce(marked, played);
    }
    expect(played).toMatchObject({ left: 0, slips: 0 });
  });
});

it.each(LESSON_IDS)(
  'cuts drills of %s that differ, and have a right and a wrong move',
  (lesson) => {
    const random = Random.seeded(1);
    const drills = range(8).map(() => drillOf(lesson, random));
    expect(new Set(drills.map((drill) => positionRows(drill).join())).size).toBe(8);
    for (const drill of drills) {
      const { certain, safest, odds } = answersTo(drill);
      const closed = cellsMarked(fieldShowing(drill), HIDDEN);
      expect(certain.length === 0).toBe(lesson === 'guess');
      expect((lesson === 'guess' ? safest : certain).length).toBeLessThan(closed.length);
      expect(drill.flags.every((cell) => odds.chances[cell] === 1)).toBe(true);
      if (lesson.startsWith('1-')) expect(linesOf(drill).join()).toMatch(eitherWay(lesson));
    }
  },
);

/** The rows and the columns of a position, as texts. */
function linesOf(position) {
  const rows = positionRows(position);
  return [...rows, ...range(position.width).map((x) => rows.map((row) => row[x]).join(''))];
}

const eitherWay = (lesson) => new RegExp(lesson === '1-2' ? '12|21' : lesson.replaceAll('-', ''));
