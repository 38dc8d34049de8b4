// A room's level of Fence, for the highest score.
import * as v from 'valibot';
import { integerIn } from '../../../../core/limits';
import type { RoomGame } from '../../../../rooms/protocol/room-game';
import type { Wall } from '../fence/field';
import { levelOf, LEVELS, type LevelSetup } from '../levels/levels';
import type { Round } from '../levels/round';
import { levelRules } from '../levels/rules';

export const roomFence: RoomGame<LevelSetup, Round, Wall> = {
  timeLimit: 90_000,
  dealSchema: v.object({
    number: integerIn({ min: 1, max: LEVELS.length }),
    edition: v.optional(v.literal(2)),
  }),
  rules: { ...levelRules, start: ({ deal }) => levelRules.start(deal), setupForRetry: undefined },
  standing: ({ state }) => ({
    rank: [state.score],
    figures: [['score', state.score]],
    progress: Math.min(1, state.peak / levelOf(state).goal),
  }),
};
