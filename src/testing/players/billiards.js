import { range } from '../../core/geometry';
import * as classic from '../../games/billiards/rules/classic/classic';
import {
  boxBetween,
  handlesOf,
  isBoxKind,
  itemAt,
  moved,
  resized,
  turned,
} from '../../games/billiards/rules/editor/editing';
import { designedCourse } from '../../games/billiards/rules/golf/courses';
import * as golf from '../../games/billiards/rules/golf/golf';
import { limitReached } from '../../games/billiards/rules/table/limits';
import { replayed, strokesOf } from '../../games/billiards/rules/match/link-match';
import { MATCH_TABLE_NAMES, RACK_NAMES } from '../../games/billiards/rules/match/match-tables';
import { gameOn, ownId } from '../../games/billiards/rules/puzzles/puzzle-game';
import * as free from '../../games/billiards/rules/free';
import {
  BOX_KINDS,
  ROUND_KINDS,
  SCENERIES,
  solidsOf,
  wallsFrom,
} from '../../games/billiards/rules/table/layout';
import { CUE, newMatch, playShot, winnerOf } from '../../games/billiards/rules/match/match';
import { readObd } from '../../games/billiards/rules/classic/obd';
import { puzzleOf, PUZZLES } from '../../games/billiards/rules/puzzles/puzzles';
import { FULL_POWER } from '../../games/billiards/rules/physics/simulation';
import { afterShot, undone, varied } from '../../games/billiards/rules/physics/round';
import { anyName, form, numberIn, oneOf, onOrOff, within } from './play';

/** Half of them near the middle, so that things often touch. */
function anyPlace(random) {
  const spread = random.pick([0.3, 1.05]);
  return { x: spread * random.between(-320, 320), y: spread * random.between(-240, 240) };
}

export function anyShot(turtle, random) {
  const degrees = random.chance(0.5) ? 90 * random.below(4) : random.between(0, 360);
  return varied(
    { turtle, vx: FULL_POWER, vy: 0 },
    degrees,
    random.pick([1, 0.5, random.between(0, 1)]),
  );
}

/** One thing that the editor can do. */
export function edited(layout, random) {
  const grid = random.pick([1, 10]);
  const index = random.below(layout.length + 1);
  const item = layout.at(index);
  const handles = item ? handlesOf(item).length : 0;
  if (item && random.chance(0.2)) return layout.with(index, moved(item, anyPlace(random), grid));
  if (item && random.chance(0.1)) return layout.with(index, turned(item));
  if (handles > 0 && random.chance(0.2))
    return layout.with(index, resized(item, random.below(handles), anyPlace(random), grid));
  const kind = random.pick([...BOX_KINDS, ...ROUND_KINDS, 'bumper', 'bumper', 'turtle']);
  const added =
    isBoxKind(kind) && random.chance(0.4)
      ? boxBetween(kind, anyPlace(random), anyPlace(random), grid)
      : itemAt(kind, anyPlace(random), grid);
  return limitReached(layout, added) ? layout : [...layout, added];
}

function anyTableFile(random) {
  const place = () =>
    within(
      random,
      random.pick([
        { min: -300, max: 300 },
        { min: -1e5, max: 1e5 },
      ]),
    );
  const side = () => within(random, { min: 1, max: random.pick([200, 1e5]) });
  const lines = range(random.below(4)).map(() => [place(), place(), side(), side()].join(' '));
  return readObd(lines.join('\n')).rectangles;
}

const anyLayout = (random) =>
  range(random.below(30)).reduce(
    (layout) => edited(layout, random),
    wallsFrom(anyTableFile(random)),
  );

const table = {
  start: (random) => ({ name: anyName(random), layout: anyLayout(random) }),
  actions: [
    (state, random) => ({ ...state, layout: edited(state.layout, random) }),
    (state, random) => ({ ...state, name: anyName(random) }),
    (state, random) => ({ ...state, scenery: random.pick(SCENERIES) }),
  ],
};

const shelf = {
  start: (random) => ({ tables: [table.start(random)], current: 0, snaps: true }),
  actions: [
    (state, random) => ({
      ...state,
      current: state.tables.length,
      tables: [...state.tables, table.start(random)],
    }),
    (state, random) => ({
      ...state,
      tables: state.tables.with(
        state.current,
        random.pick(table.actions)(state.tables[state.current], random),
      ),
    }),
    (state) => ({
      ...state,
      current: 0,
      tables: state.tables.slice(Number(state.tables.length > 1)),
    }),
  ],
};

function startPuzzle(random) {
  const { id, layout } = puzzleOf(random.pick(PUZZLES).id + random.pick(['', '/x', '/xy']));
  if (random.chance(0.7)) return gameOn(id, layout);
  return gameOn(ownId(layout), layout, {
    name: anyName(random),
    scenery: 'lake',
    par: 2,
    solution: [anyShot(0, random)],
  });
}

const shootPuzzle = (game, random) => ({
  ...game,
  ...afterShot(game, anyShot(random.below(game.positions.length), random)),
});

const anyVenue = (random) => ({
  table: random.pick(MATCH_TABLE_NAMES),
  rack: random.pick(RACK_NAMES),
});

const startMatch = (random) => ({
  ...newMatch(random.pick(['blue', 'yellow']), anyVenue(random)),
  ...random.pick([
    { opponent: 'friend' },
    { opponent: 'strong' },
    { opponent: 'link', link: { id: '1', side: 'yellow' } },
  ]),
});

const startLinkMatch = (random) => ({
  id: String(random.below(4)),
  ...anyVenue(random),
  side: random.pick(['blue', 'yellow']),
  name: anyName(random).slice(0, 10),
  strokes: [],
});

function shootLinkMatch(stored, random) {
  const { match } = replayed(stored);
  return winnerOf(match)
    ? stored
    : { ...stored, strokes: strokesOf(playShot(match, anyShot(CUE, random))) };
}

function startGolf(random) {
  const { name, ...course } = designedCourse(random.pick(golf.COURSE_NAMES));
  const called = random.chance(0.5) ? { name } : { seed: anyName(random) };
  return golf.newGolf({ ...course, ...called }, 1 + random.below(4));
}

const shootGolf = (state, random) => golf.playHole(golf.nextHole(state), anyShot(0, random));

const rollFree = (state, random) => range(random.below(400)).forEach(() => free.step(state, true));

export const players = {
  'billiards-table': table,
  'billiards-tables': shelf,
  'billiards-puzzle': {
    start: startPuzzle,
    actions: [shootPuzzle, shootPuzzle, (game) => undone(game), (_, random) => startPuzzle(random)],
  },
  'billiards-progress': {
    start: () => ({}),
    actions: [
      (progress, random) => ({
        ...progress,
        [PUZZLES[random.below(4)].id]: { shots: 1 + random.below(9), stars: 1 + random.below(3) },
      }),
    ],
  },
  'billiards-match': {
    start: startMatch,
    actions: [
      (match, random) =>
        winnerOf(match)
          ? startMatch(random)
          : { ...match, ...playShot(match, anyShot(CUE, random)) },
    ],
  },
  'billiards-turn': { start: startLinkMatch, actions: [shootLinkMatch] },
  'billiards-link-matches': {
    start: () => ({}),
    actions: [
      (all, random) => {
        const begun = startLinkMatch(random);
        return { ...all, [begun.id]: shootLinkMatch(all[begun.id] ?? begun, random) };
      },
    ],
  },
  'billiards-golf': { start: startGolf, actions: [shootGolf] },
  'billiards-golf-records': {
    start: () => ({}),
    actions: [
      (records, random) => ({ ...records, [random.pick(golf.COURSE_NAMES)]: 9 + random.below(50) }),
    ],
  },
  'billiards-golfers': form({
    names: (random) => range(4).map(() => anyName(random).slice(0, 10)),
  }),
  'billiards-free': {
    start: (random) => free.newFreeTable(anyLayout(random)),
    actions: [
      (state, random) => free.addTurtle(state, anyPlace(random)),
      ({ simulation }, random) =>
        void simulation.shoot(anyShot(random.below(simulation.turtles.length + 1), random)),
      rollFree,
      rollFree,
      ({ simulation }, random) => void (simulation.chance = simulation.chance ? undefined : random),
      ({ strokes }, random) => ({ ...free.newFreeTable(anyLayout(random)), strokes }),
    ],
    view: ({ simulation: { layout, positions, world, steps, grip, chance }, ...drawing }) => ({
      layout,
      positions,
      steps,
      grip,
      chance,
      drawing,
      world: world.save(),
    }),
  },
  'billiards-classic': {
    start: (random) => classic.newTable(anyTableFile(random), random),
    actions: [
      (state, random) => void classic.addTurtle(state, anyPlace(random)),
      ({ turtles }, random) =>
        turtles.forEach((turtle) =>
          classic.launch(turtle, anyPlace(random), within(random, classic.FACTOR)),
        ),
      (state, random) => range(random.below(2000)).forEach(() => classic.step(state)),
      (state, random) =>
        classic.withRectangles(
          state,
          solidsOf(anyLayout(random)).map(({ x, y, width, height }) => ({ x, y, width, height })),
        ),
    ],
    view: ({ obstacles, ...rest }) => ({ ...rest, rectangles: obstacles.rectangles }),
  },
  'billiards-setup': form({ guide: oneOf('short', 'medium', 'long'), pen: onOrOff }),
  'billiards-classic-setup': form({
    factor: numberIn(classic.FACTOR),
    stepsPerSecond: numberIn(classic.STEPS_PER_SECOND),
  }),
};
