// A room's race through one maze.
import * as v from 'valibot';
import { count } from '../../../../core/limits';
import { raceStanding, type RoomGame } from '../../../../rooms/protocol/room-game';
import type { Maze } from '../maze';
import { mazeSchema } from '../maze-schema';
import { walkRules, type Walk, type WalkMove } from '../walk/rules';

/** It has the shape of an upright phone. */
export const RACE_MAZE = { width: 23, height: 33 };

/** The most cells in one move. A longer corridor takes several. */
export const LONGEST_MOVE = 50;

export const mazeRace: RoomGame<Maze, Walk, WalkMove> = {
  timeLimit: 90_000,
  dealSchema: mazeSchema(RACE_MAZE.height),
  rules: {
    ...walkRules,
    start: ({ deal }) => walkRules.start({ maze: deal }),
    setupForRetry: undefined,
    moveSchema: v.pipe(v.array(count), v.minLength(1), v.maxLength(LONGEST_MOVE)),
  },
  standing: ({ state }, { endedAt }) => raceStanding(walkRules.progress(state), endedAt),
};
