import { cellsMarked, FLAGGED, HIDDEN, MOVE_KINDS } from '../../games/mines/rules/board/field';
import { classicType } from '../../games/mines/rules/classic/formats';
import { CLASSIC_SIDE, classicBoard } from '../../games/mines/rules/classic/setup';
import { deal } from '../../games/mines/rules/dealing/deal';
import { GRADES } from '../../games/mines/rules/dealing/spec';
import { modernType } from '../../games/mines/rules/modern/formats';
import { LEVELS } from '../../games/mines/rules/modern/levels';
import { dealtSetup } from '../../games/mines/rules/modern/rules';
import { drillOf } from '../../games/mines/rules/school/drills';
import { schoolType } from '../../games/mines/rules/school/formats';
import { LESSON_IDS, STAGES } from '../../games/mines/rules/school/lessons';
import { stageSetup } from '../../games/mines/rules/school/rules';

/** The pattern 1-2-2-1 is rare, so finding a drill of it would take most of the tests' time. */
const QUICK_LESSONS = LESSON_IDS.filter((lesson) => lesson !== '1-2-2-1');

const sideUpTo = (largest, random) => 4 + random.below(largest - 3);

/** Looks at the mines, so that most games last and some are won. Now and then it opens a mine. */
function cheatingMove(field, random) {
  const hidden = cellsMarked(field, HIDDEN);
  if (hidden.length === 0) return { kind: 'flag', cell: random.pick(cellsMarked(field, FLAGGED)) };
  const cell = random.pick(hidden);
  return { kind: field.board.mines[cell] && random.chance(0.95) ? 'flag' : 'open', cell };
}

const timedBot = (specFrom) => ({
  type: modernType,
  deal(random) {
    const spec = specFrom(random);
    const first = random.below(spec.width * spec.height);
    return dealtSetup(deal(spec, first, random), first, spec.noGuess, spec.logic);
  },
  move: (field, random) =>
    random.chance(0.6)
      ? cheatingMove(field, random)
      : { kind: random.pick(MOVE_KINDS.slice(1)), cell: random.below(field.marks.length) },
  illegalMove: ({ marks }) => ({ kind: 'open', cell: marks.length }),
  longestWait: 3000,
});

const schoolBot = (dealExercise) => ({
  type: schoolType,
  deal: dealExercise,
  move({ position }, random) {
    const cell = random.below(position.clues.length);
    return { kind: position.clues[cell] > 0 ? 'chord' : random.pick(['open', 'flag']), cell };
  },
  illegalMove: ({ position }) => ({
    kind: 'flag',
    cell: position.clues.findIndex((clue) => clue > 0),
  }),
});

export const bots = {
  'mines timed, no guessing': timedBot((random) => ({
    ...LEVELS.beginner,
    noGuess: true,
    logic: random.pick([undefined, ...GRADES]),
  })),
  'mines timed, random': timedBot((random) => {
    const width = sideUpTo(100, random);
    const height = sideUpTo(100, random);
    return {
      width,
      height,
      mines: 3 + random.below(Math.floor((width * height) / 3)),
      noGuess: false,
    };
  }),
  'mines school exercise': {
    type: classicType,
    deal(random) {
      const width = sideUpTo(CLASSIC_SIDE.max, random);
      const height = sideUpTo(CLASSIC_SIDE.max, random);
      return classicBoard({ width, height }, 10 + random.below(40), random);
    },
    move: (field, random) =>
      Array.from({ length: 1 + random.below(3) }, () => cheatingMove(field, random)),
    // The first command either fails, or opens the cell that the second one flags.
    illegalMove: () => [
      { kind: 'open', cell: 0 },
      { kind: 'flag', cell: 0 },
    ],
  },
  'mines lessons': schoolBot((random) => stageSetup(random.pick(STAGES))),
  'mines drills': schoolBot((random) => {
    const lesson = random.pick(QUICK_LESSONS);
    return { lesson, position: drillOf(lesson, random), streak: random.below(20) };
  }),
};
