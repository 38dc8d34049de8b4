// Puzzles and matches store the positions before each shot, so that opening a save simulates nothing.
import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { count, listOfAtMost } from '../../../../core/limits';
import type { TimedMove } from '../../../../engine/move-log';
import type { Shot } from '../physics/shot';
import { layout, positions, shot } from '../table/schemas';
import { MOST_SHOTS, type Round } from './round';

const turn = v.object({ before: positions, shot, penalties: count });

export const storedRound = v.object({
  layout,
  positions,
  turns: listOfAtMost(MOST_SHOTS, say('billiards.shots'), turn),
});

export type StoredRound = v.InferOutput<typeof storedRound>;

/** Returns the round before each stored shot, and then the round after the last one. */
export function roundsIn({ layout, positions, turns }: StoredRound): Round[] {
  let penalties = 0;
  const earlier = turns.map((each, shots) => {
    const round = { layout, positions: each.before, shots, penalties };
    penalties += each.penalties;
    return round;
  });
  return [...earlier, { layout, positions, shots: turns.length, penalties }];
}

/** The reverse of `roundsIn`. */
export function toStoredRound(rounds: Round[], moves: TimedMove<Shot>[]): StoredRound {
  const { layout, positions } = rounds[moves.length];
  const turns = moves.map(({ move }, index) => ({
    before: rounds[index].positions,
    shot: move,
    penalties: rounds[index + 1].penalties - rounds[index].penalties,
  }));
  return { layout, positions, turns };
}
