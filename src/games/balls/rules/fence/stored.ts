// The stored fields that the levels and Endless share. A save holds the position, and a log that counts in steps.
import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { integerIn, listOfAtMost, numberIn, requireAtMost } from '../../../../core/limits';
import type { Game, SavedGame } from '../../../../engine/move-log';
import { coverOf, worldSchema } from '../../../../physics/stored';
import type { Grid, Wall } from './field';
import { MOST_MOVES } from './rules';
import { MOST_STEPS, stepsIn, timeAfter } from './time';

export interface StoredLog {
  steps: number;
  walls: [step: number, column: number, row: number, upright: boolean][];
}

export function fieldSchemas({ columns, rows }: Grid) {
  const reach = v.optional(numberIn({ min: 0, max: columns }));
  const column = integerIn({ min: 0, max: columns - 1 });
  const row = integerIn({ min: 0, max: rows - 1 });
  const steps = integerIn({ min: 0, max: MOST_STEPS });
  const wall = v.tuple([steps, column, row, v.boolean()]);
  return {
    world: v.pipe(
      worldSchema((balls, pillars, walls) => {
        requireAtMost(balls + pillars, columns * rows, say('balls.limit.balls'));
        requireAtMost(walls, columns * rows, say('balls.limit.walls'));
      }),
      v.check((world) => coverOf(world) <= 1),
    ),
    growing: v.optional(v.object({ column, row, upright: v.boolean(), back: reach, forth: reach })),
    log: { steps, walls: listOfAtMost(MOST_MOVES, say('input.moves'), wall) },
  };
}

/** A save without a log goes on from its position, and cannot be replayed. */
export function savedGame<Setup, State>(
  setup: Setup,
  state: State,
  log: StoredLog | undefined,
): SavedGame<Setup, State, Wall> {
  if (!log) return { setup, state, moves: [], time: 0, isPartial: true };
  const moves = log.walls.map(([step, column, row, upright]) => ({
    time: timeAfter(step),
    move: { column, row, upright },
  }));
  return { setup, state, moves, time: timeAfter(log.steps) };
}

/** Returns undefined for a game that cannot be replayed, because its log would be of no use. */
export function storedLog(game: Game<unknown, unknown, Wall>): StoredLog | undefined {
  const steps = stepsIn(game.time);
  if (game.isPartial || steps > MOST_STEPS) return undefined;
  return {
    steps,
    walls: game.moves.map(({ time, move }) => [stepsIn(time), move.column, move.row, move.upright]),
  };
}
