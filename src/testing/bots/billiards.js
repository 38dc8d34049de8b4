import { Random } from '../../core/random';
import { freshTable } from '../../games/billiards/rules/generator/fresh-tables';
import { designedCourse } from '../../games/billiards/rules/golf/courses';
import { golfType } from '../../games/billiards/rules/golf/formats';
import { COURSE_NAMES, playerOf } from '../../games/billiards/rules/golf/golf';
import { chooseShot } from '../../games/billiards/rules/match/computer';
import { matchType } from '../../games/billiards/rules/match/formats';
import { CUE } from '../../games/billiards/rules/match/match';
import { MATCH_TABLE_NAMES, RACK_NAMES } from '../../games/billiards/rules/match/tables';
import { adjustedShot, FULL_POWER } from '../../games/billiards/rules/physics/shot';
import { puzzleType } from '../../games/billiards/rules/puzzles/formats';
import { PUZZLES } from '../../games/billiards/rules/puzzles/puzzles';
import { freshId } from '../../games/billiards/rules/puzzles/setup';

/** Half of the shots go straight along an axis, because exact angles are where collisions most often go wrong. */
export function anyShot(turtle, random) {
  const degrees = random.chance(0.5) ? 90 * random.below(4) : random.between(0, 360);
  const power = random.pick([1, 0.5, random.between(0, 1)]);
  return adjustedShot({ turtle, vx: FULL_POWER, vy: 0 }, degrees, power);
}

export const anyVenue = (random) => ({
  table: random.pick(MATCH_TABLE_NAMES),
  rack: random.pick(RACK_NAMES),
});

const TOO_HARD = { turtle: 0, vx: 1.01 * FULL_POWER, vy: 0 };

/** Generating a table is slow, so the bots draw from few seeds and generate each table only once. */
const easyTables = [];
function anyFreshTable(random) {
  const seed = random.below(3);
  return { seed: String(seed), ...(easyTables[seed] ??= freshTable(String(seed), 'easy')) };
}

const puzzleBot = {
  type: puzzleType,
  move: ({ positions }, random) => anyShot(random.below(positions.length), random),
  illegalMove: () => TOO_HARD,
  turns: 12,
};

const golfBot = {
  type: golfType,
  move: (golf, random) => (playerOf(golf) === undefined ? 'nextHole' : anyShot(0, random)),
  illegalMove: (golf) => (playerOf(golf) === undefined ? anyShot(0, Random.seeded(1)) : 'nextHole'),
};

export const bots = {
  'billiards puzzle': {
    ...puzzleBot,
    deal(random) {
      const { id, layout } = random.pick(PUZZLES);
      return { id, layout };
    },
  },
  'billiards fresh table': {
    ...puzzleBot,
    deal(random) {
      const { seed, layout, ...facts } = anyFreshTable(random);
      return { id: freshId('easy', seed), layout, facts };
    },
  },
  'billiards golf': {
    ...golfBot,
    deal(random) {
      const { name, ...course } = designedCourse(random.pick(COURSE_NAMES));
      // A course with a seed is stored with all its holes, and a designed one by its name alone.
      const title = random.chance(0.5) ? { name } : { seed: name };
      return { course: { ...course, ...title }, players: random.pick([1, 1, 2, 4]) };
    },
  },
  'billiards match': {
    type: matchType,
    deal: (random) => ({
      ...anyVenue(random),
      first: random.pick(['blue', 'yellow']),
      ...random.pick([
        { opponent: 'friend' },
        { opponent: 'strong' },
        { opponent: 'link', link: { id: '1', side: 'yellow' } },
      ]),
    }),
    move: (match, random) =>
      random.chance(0.15) ? chooseShot(match, 'weak', random) : anyShot(CUE, random),
    illegalMove: () => ({ turtle: CUE + 1, vx: 1, vy: 0 }),
    turns: 16,
  },
};
