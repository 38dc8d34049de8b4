import * as v from 'valibot';
import { defineFormat } from '../../../../storage/format';
import { count } from '../../../../core/limits';
import { starsFormat } from '../../../../storage/stars';
import { rulesFor, SIGNS, type Position } from './position';
import { LONGEST_QUEUE, MOST_POSITIONS, type Practice } from './practice';
import { setUpsOf } from './set-ups';

const positionSchema = v.object({
  pile: v.array(v.pipe(v.string(), v.regex(/^[0-8]+$/), v.includes('0'))),
  queue: v.pipe(v.string(), v.maxLength(LONGEST_QUEUE)),
  held: v.pipe(v.string(), v.maxLength(1)),
  ...v.entriesFromList(['streak', 'chain', 'refills', 'placed', 'faults'], count),
  ...v.entriesFromList(['lastWasHard', 'isSolved'], v.boolean()),
});

function isSound({ pieces, setUp, positions, at }: Practice): boolean {
  const { width, height, hiddenRows } = rulesFor(pieces);
  const fits = ({ pile, queue, held }: Position) =>
    pile.length <= height + hiddenRows &&
    pile.every((row) => row.length === width) &&
    Array.from(queue + held).every((sign) => SIGNS[pieces].includes(sign));
  return (
    at < positions.length && positions.every(fits) && (!setUp || setUpsOf(pieces).includes(setUp))
  );
}

export const practiceFormat = defineFormat<Practice>({
  name: 'tetris-practice',
  schema: v.pipe(
    v.object({
      pieces: v.picklist(['dominoes', 'tetrominoes']),
      setUp: v.optional(v.picklist([...setUpsOf('dominoes'), ...setUpsOf('tetrominoes')])),
      seed: count,
      at: count,
      positions: v.pipe(v.array(positionSchema), v.maxLength(MOST_POSITIONS)),
    }),
    v.check((practice) => isSound(practice)),
  ),
});

export const coachingFormat = defineFormat({
  name: 'tetris-coaching',
  schema: v.object({
    hasGravity: v.boolean(),
    /** What a piece with too many keys brings: nothing, the better way, or another try too. */
    finesse: v.picklist(['off', 'show', 'again']),
  }),
});

export const setUpsFormat = starsFormat('tetris-set-ups', 'faults');
