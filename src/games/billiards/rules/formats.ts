import * as v from 'valibot';
import { defineFormat, unchanged } from '../../../storage/format';
import { count, integerIn, limit, listOfAtMost, requireAtMost } from '../../../core/limits';
import { unionOfNamed, withOwnNames } from '../../../storage/merge';
import { say } from '../../../core/language/phrase';
import { randomSchema } from '../../../core/random';
import { plainWorld, worldSchema } from '../../../physics/stored';
import { FACTOR, STEPS_PER_SECOND, type ClassicTable } from './classic/classic';
import { FREE_GRIP, MOST_STROKES, type FreeTable } from './free';
import { requireWithinLimits } from './table/limits';
import { Obstacles } from './table/obstacles';
import {
  box,
  coordinate,
  layout,
  LONGEST_NAME,
  MOST_ITEMS,
  placeOrCentre,
  point,
  positions,
  scenery,
  tableName,
} from './table/schemas';
import { rebaseShelf } from './editor/rebase-shelf';
import { Simulation } from './physics/simulation';
import { MOST_RECTANGLES, MOST_TURTLES } from './table/table';

export * from './golf/formats';
export * from './match/formats';
export * from './puzzles/formats';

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

const table = v.object({ name: tableName, layout, scenery: v.optional(scenery) });

export type NamedTable = v.InferOutput<typeof table>;

/** The first version let a name be empty, or the same as another. */
function withNames(data: unknown) {
  const { tables } = data as { tables: NamedTable[] };
  const named = tables.map((each, index) =>
    each.name.trim() ? each : { ...each, name: `${index + 1}` },
  );
  return { ...(data as object), tables: withOwnNames([], named, LONGEST_NAME) };
}

export const tableFormat = defineFormat({
  upgrades: [unchanged],
  name: 'billiards-table',
  schema: v.pipe(
    table,
    limit(({ layout: items }) => requireWithinLimits(items)),
  ),
});

export const shelfFormat = defineFormat({
  name: 'billiards-tables',
  upgrades: [withNames],
  merge: (mine, theirs) => ({
    ...mine,
    tables: unionOfNamed(mine.tables, theirs.tables, LONGEST_NAME),
  }),
  rebase: rebaseShelf,
  schema: v.pipe(
    v.object({ tables: v.array(table), current: count, snaps: v.boolean() }),
    v.check(({ tables, current }) => current < tables.length),
  ),
});

const stroke = v.tuple([coordinate, coordinate, coordinate, coordinate, count]);

export const freeFormat = defineFormat<FreeTable>({
  name: 'billiards-free',
  upgrades: [unchanged],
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
      simulation.workGates();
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
