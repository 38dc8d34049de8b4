import { range } from '../../core/geometry';
import * as classic from '../../games/billiards/rules/classic/classic';
import { readObd } from '../../games/billiards/rules/classic/obd';
import {
  boxBetween,
  handlesOf,
  isBoxKind,
  itemAt,
  moved,
  resized,
  turned,
} from '../../games/billiards/rules/editor/editing';
import * as free from '../../games/billiards/rules/free/free-table';
import { COURSE_NAMES } from '../../games/billiards/rules/golf/golf';
import { playLinkMatch } from '../../games/billiards/rules/match/link-match';
import { CUE, winnerOf } from '../../games/billiards/rules/match/match';
import { PUZZLES } from '../../games/billiards/rules/puzzles/puzzles';
import {
  BOX_KINDS,
  CIRCLE_KINDS,
  SCENERIES,
  solidsOf,
  wallsFrom,
} from '../../games/billiards/rules/table/layout';
import { limitReached } from '../../games/billiards/rules/table/limits';
import { anyShot, anyVenue } from '../bots/billiards';
import { anyName, form, numberIn, oneOf, onOrOff, within } from './play';

/** Half of the places are near the middle, so that items often touch. */
function anyPlace(random) {
  const spread = random.pick([0.3, 1.05]);
  return { x: spread * random.between(-320, 320), y: spread * random.between(-240, 240) };
}

/** Returns the layout after one random edit that the editor allows. */
export function edited(layout, random) {
  const grid = random.pick([1, 10]);
  const index = random.below(layout.length + 1);
  const item = layout.at(index);
  const handles = item ? handlesOf(item).length : 0;
  if (item && random.chance(0.2)) return layout.with(index, moved(item, anyPlace(random), grid));
  if (item && random.chance(0.1)) return layout.with(index, turned(item));
  if (handles > 0 && random.chance(0.2))
    return layout.with(index, resized(item, random.below(handles), anyPlace(random), grid));
  const kind = random.pick([...BOX_KINDS, ...CIRCLE_KINDS, 'bumper', 'bumper', 'turtle']);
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

const tableList = {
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

const startLinkMatch = (random) => ({
  id: String(random.below(4)),
  ...anyVenue(random),
  side: random.pick(['blue', 'yellow']),
  name: anyName(random).slice(0, 10),
  strokes: [],
});

function shootLinkMatch(stored, random) {
  const { vx, vy } = anyShot(CUE, random);
  return winnerOf(playLinkMatch(stored).state)
    ? stored
    : { ...stored, strokes: [...stored.strokes, [vx, vy]] };
}

const rollFree = (state, random) => range(random.below(400)).forEach(() => free.step(state, true));

export const players = {
  'billiards-table': table,
  'billiards-tables': tableList,
  'billiards-progress': {
    start: () => ({}),
    actions: [
      (progress, random) => ({
        ...progress,
        [PUZZLES[random.below(4)].id]: { shots: 1 + random.below(9), stars: 1 + random.below(3) },
      }),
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

  'billiards-golf-records': {
    start: () => ({}),
    actions: [
      (records, random) => ({
        ...records,
        [random.pick(COURSE_NAMES)]: { shots: 9 + random.below(50) },
      }),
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
