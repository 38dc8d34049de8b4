import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { count, listOfAtMost } from '../../../../core/limits';
import type { MoveLog, TimedMove } from '../../../../engine/move-log';
import { bestsFormat, type Bests } from '../../../../storage/bests';
import { defineFormat } from '../../../../storage/format';
import { walkUpgrades } from '../../../../storage/migrations/maze';
import type { Cell } from '../maze';
import { mazeSchema, plainMaze } from '../maze-schema';
import { LARGEST_WALKED_SIDE, MOST_STEPS, walkRules, type WalkMove, type WalkSetup } from './rules';

/** This checks the same as `count`, several times faster, which matters for a list of 100,000. */
const quickCount = v.custom<number>((item) => Number.isSafeInteger(item) && Number(item) >= 0);

/** A walk is stored as two lists with an item for the start and for each step: its cell, and its time. */
const listBySteps = listOfAtMost(MOST_STEPS + 1, say('common.steps'), quickCount);

/** The steps of one move share their time. */
function movesOf(trail: Cell[], times: number[]): TimedMove<WalkMove>[] {
  const moves: TimedMove<WalkMove>[] = [];
  for (let index = 1; index < trail.length; index++) {
    const last = moves.at(-1);
    if (last?.time === times[index]) last.move.push(trail[index]);
    else moves.push({ time: times[index], move: [trail[index]] });
  }
  return moves;
}

function plainWalk({ setup: { maze, isFogged }, moves, time }: MoveLog<WalkSetup, WalkMove>) {
  const trail = [maze.start];
  const times = [0];
  for (const entry of moves) {
    for (const cell of entry.move) {
      trail.push(cell);
      times.push(entry.time);
    }
  }
  return { maze: plainMaze(maze), trail, times, time, isFogged };
}

export const walkFormat = defineFormat<MoveLog<WalkSetup, WalkMove>>({
  name: 'maze-walk',
  schema: v.pipe(
    v.object({
      maze: mazeSchema(LARGEST_WALKED_SIDE),
      trail: listBySteps,
      times: listBySteps,
      time: count,
      isFogged: v.optional(v.boolean()),
    }),
    v.check(({ maze, trail }) => trail[0] === maze.start && maze.walls[maze.start] === 0),
    v.check(({ trail, times }) => trail.length === times.length),
    v.transform(({ maze, isFogged, trail, times, time }) => ({
      setup: { maze, isFogged },
      moves: movesOf(trail, times),
      time,
    })),
  ),
  plain: plainWalk,
  upgrades: walkUpgrades,
});

export const walkType = { rules: walkRules, format: walkFormat };

/** By level: the best time, and the fewest steps beyond the shortest path. */
export type WalkRecords = Bests<'time' | 'detour'>;

export const walkRecordsFormat = bestsFormat('maze-walk-records', {
  time: 'least',
  detour: 'least',
});

/** Returns 0 before the first win. */
export const highestLevel = (records: WalkRecords) =>
  Math.max(0, ...Object.keys(records).map(Number));
