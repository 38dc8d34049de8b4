import * as v from 'valibot';
import { defineFormat } from '../../../core/format';
import {
  count,
  integerIn,
  limit,
  listOfAtMost,
  numberIn,
  requireAtMost,
} from '../../../core/limits';
import { unionOfNamed } from '../../../core/merge';
import { say } from '../../../core/phrase';
import { starsFormat, type StarsByLevel } from '../../../core/stars';
import { randomSchema } from '../../../core/random';
import { plainWorld, worldSchema } from '../../../physics/stored';
import { FACTOR, STEPS_PER_SECOND, type ClassicTable } from './classic';
import { isTurtle, RADIUS, requireWithinLimits } from './editing';
import { FREE_GRIP, MOST_STROKES, type FreeTable } from './free';
import { BOX_KINDS, COATS, ROUND_KINDS } from './layout';
import { Obstacles } from './obstacles';
import { FULL_POWER, Simulation } from './simulation';
import { MOST_RECTANGLES, MOST_TURTLES, TABLE } from './table';

const coordinate = numberIn({ min: -300_000, max: 300_000 });
const side = numberIn({ min: 1, max: 100_000 });
const point = v.object({ x: coordinate, y: coordinate });
const box = v.object({ ...point.entries, width: side, height: side });

const classicTurtle = v.object({
  ...point.entries,
  heading: v.number(),
  remaining: count,
  following: v.optional(v.object({ along: point, wall: point })),
});

export const classicFormat = defineFormat<ClassicTable>({
  name: 'billiards-classic',
  schema: v.pipe(
    v.object({
      rectangles: listOfAtMost(MOST_RECTANGLES, say('billiards.rectangles'), box),
      turtles: listOfAtMost(MOST_TURTLES, say('billiards.limit.turtles'), classicTurtle),
      random: randomSchema,
    }),
    v.transform(({ rectangles, turtles, random }) => ({
      obstacles: new Obstacles(rectangles),
      turtles,
      random,
    })),
  ),
  plain: ({ obstacles, turtles, random }) => ({
    rectangles: obstacles.rectangles,
    turtles,
    random,
  }),
});

export const classicSetupFormat = defineFormat({
  name: 'billiards-classic-setup',
  schema: v.object({ factor: integerIn(FACTOR), stepsPerSecond: integerIn(STEPS_PER_SECOND) }),
});

const MOST_ITEMS = MOST_RECTANGLES + 2 * MOST_TURTLES;
export const LONGEST_NAME = 40;

const onTable = {
  x: numberIn({ min: TABLE.x, max: -TABLE.x }),
  y: numberIn({ min: TABLE.y, max: -TABLE.y }),
};
const speed = numberIn({ min: -2 * FULL_POWER, max: 2 * FULL_POWER });

const layout = v.pipe(
  v.array(
    v.variant('kind', [
      v.object({ kind: v.picklist(BOX_KINDS), ...box.entries }),
      v.object({ kind: v.picklist(ROUND_KINDS), ...onTable, radius: numberIn(RADIUS) }),
    ]),
  ),
  // Earlier releases held only the sum and the turtles to a limit, and what they stored has to open.
  limit((items) => {
    if (items.length > MOST_ITEMS || items.filter(isTurtle).length > MOST_TURTLES)
      requireWithinLimits(items);
  }),
  v.readonly(),
);
/** In earlier releases bumpers could throw a turtle out of all bounds. That must not cost the whole table. */
const placeOrCentre = v.object({ x: v.fallback(coordinate, 0), y: v.fallback(coordinate, 0) });
const positions = v.pipe(
  listOfAtMost(
    MOST_TURTLES,
    say('billiards.limit.turtles'),
    v.object({ ...placeOrCentre.entries, coat: v.picklist(COATS), sunk: v.boolean() }),
  ),
  v.readonly(),
);
const round = {
  layout,
  positions,
  turns: v.array(
    v.object({
      before: positions,
      shot: v.object({ turtle: count, vx: speed, vy: speed }),
      penalties: count,
    }),
  ),
};
const table = v.object({ name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)), layout });

export const tableFormat = defineFormat({
  name: 'billiards-table',
  schema: v.pipe(
    table,
    limit(({ layout: items }) => requireWithinLimits(items)),
  ),
});

export const shelfFormat = defineFormat({
  name: 'billiards-tables',
  merge: (mine, theirs) => ({
    ...mine,
    tables: unionOfNamed(mine.tables, theirs.tables, LONGEST_NAME),
  }),
  schema: v.pipe(
    v.object({ tables: v.array(table), current: count, snaps: v.boolean() }),
    v.check(({ tables, current }) => current < tables.length),
  ),
});

const lieRenamed = (data: unknown) => ({
  ...(data as object),
  positions: (data as { lie: unknown }).lie,
});

export const puzzleFormat = defineFormat({
  name: 'billiards-puzzle',
  schema: v.object({ ...round, id: v.string() }),
  upgrades: [lieRenamed],
});

export type Progress = StarsByLevel<'shots'>;

export const progressFormat = starsFormat('billiards-progress', 'shots');

export const matchFormat = defineFormat({
  name: 'billiards-match',
  upgrades: [lieRenamed],
  schema: v.object({
    ...round,
    turn: v.picklist(['blue', 'yellow']),
    opponent: v.picklist(['friend', 'weak', 'fair', 'strong']),
  }),
});

export const setupFormat = defineFormat({
  name: 'billiards-setup',
  schema: v.object({ guide: v.picklist(['short', 'medium', 'long']), pen: v.boolean() }),
});

const stroke = v.tuple([coordinate, coordinate, coordinate, coordinate, count]);

export const freeFormat = defineFormat<FreeTable>({
  name: 'billiards-free',
  schema: v.pipe(
    v.object({
      layout,
      turtles: positions,
      world: worldSchema((turtles, bumpers, walls) => {
        requireAtMost(turtles, MOST_TURTLES, say('billiards.limit.turtles'));
        requireAtMost(bumpers, MOST_ITEMS, say('billiards.pondsAndBumpers'));
        requireAtMost(walls, 0, say('billiards.rectangles'));
      }),
      steps: count,
      chance: v.optional(randomSchema),
      strokes: v.pipe(
        listOfAtMost(MOST_STROKES, say('billiards.penLines'), v.array(v.nullable(v.number()))),
        v.transform((lines) => lines.filter((line) => v.is(stroke, line))),
      ),
      pens: v.array(placeOrCentre),
    }),
    v.check(({ turtles, pens }) => turtles.length === pens.length),
    v.transform(({ layout: items, turtles, world, steps, chance, strokes, pens }) => {
      const simulation = Object.assign(new Simulation().load(items, turtles), {
        grip: FREE_GRIP,
        steps,
        chance,
      });
      simulation.world.load({ ...simulation.world.save(), discs: world.save().discs });
      return { simulation, strokes, pens };
    }),
  ),
  // The walls are in the layout already.
  plain: ({ simulation: { layout: items, turtles, world, steps, chance }, strokes, pens }) => ({
    layout: items,
    turtles,
    world: { ...plainWorld(world), rectangles: [] },
    steps,
    chance,
    strokes,
    pens,
  }),
});
