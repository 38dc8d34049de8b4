import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { count, listOfAtMost, requireAtMost } from '../../../../core/limits';
import { randomSchema } from '../../../../core/random';
import { plainWorld, worldSchema } from '../../../../physics/stored';
import { defineFormat } from '../../../../storage/format';
import { freeUpgrades } from '../../../../storage/migrations/billiards';
import { Simulation } from '../physics/simulation';
import {
  coordinate,
  layout,
  MOST_ITEMS_OF_ANY_MIX,
  pointOrCentre,
  positions,
} from '../table/schemas';
import { MOST_TURTLES } from '../table/table';
import { FREE_GRIP, MOST_STROKES, type FreeTable } from './free-table';

const stroke = v.strictTuple([coordinate, coordinate, coordinate, coordinate, count]);

export const freeFormat = defineFormat<FreeTable>({
  name: 'billiards-free',
  upgrades: freeUpgrades,
  schema: v.pipe(
    v.object({
      layout,
      turtles: positions,
      world: worldSchema((turtles, bumpers, walls) => {
        requireAtMost(turtles, MOST_TURTLES, say('billiards.limit.turtles'));
        requireAtMost(bumpers, MOST_ITEMS_OF_ANY_MIX, say('billiards.pondsAndBumpers'));
        requireAtMost(walls, 0, say('billiards.rectangles'));
      }),
      steps: count,
      chance: v.optional(randomSchema),
      strokes: v.pipe(
        listOfAtMost(MOST_STROKES, say('billiards.penLines'), v.custom(Array.isArray)),
        // A turtle that was thrown out of bounds drew lines that make no sense. The rest of the drawing is kept.
        v.transform((lines) => lines.filter((line) => v.is(stroke, line))),
      ),
      pens: listOfAtMost(MOST_TURTLES, say('billiards.limit.turtles'), pointOrCentre),
    }),
    v.check(({ turtles, pens }) => turtles.length === pens.length),
    v.transform(({ layout: items, turtles, world, steps, chance, strokes, pens }) => {
      const simulation = Object.assign(new Simulation().load(items, turtles), {
        grip: FREE_GRIP,
        steps,
        chance,
      });
      simulation.world.load({ ...simulation.world.save(), discs: world.save().discs });
      simulation.updateGates();
      return { simulation, strokes, pens };
    }),
  ),
  plain: ({ simulation: { layout: items, turtles, world, steps, chance }, strokes, pens }) => ({
    layout: items,
    turtles,
    // The walls are left out of the world, because the layout holds them already.
    world: { ...plainWorld(world), rectangles: [] },
    steps,
    chance,
    strokes,
    pens,
  }),
});
