import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { limit, listOfAtMost, requireAtMost } from '../../../../core/limits';
import { logOf, type MoveLog } from '../../../../engine/move-log';
import { bestsFormat, type Bests } from '../../../../storage/bests';
import { defineFormat } from '../../../../storage/format';
import { STAGES } from './stages';
import { journeyRules, MOST_STEPS, type TripMove, type TripSetup } from './rules';

const moves = v.pipe(
  listOfAtMost(MOST_STEPS, say('input.moves'), v.custom<unknown[]>(Array.isArray)),
  limit((lists): void => {
    const steps = lists.reduce((sum, list) => sum + list.length, 0);
    requireAtMost(steps, MOST_STEPS, say('common.steps'));
  }),
  v.transform((lists) => lists.map((list) => v.parse(journeyRules.moveSchema, list))),
);

export const tripFormat = defineFormat<MoveLog<TripSetup, TripMove>>({
  name: 'maze-journey',
  schema: v.pipe(
    v.object({ id: v.picklist(STAGES.map(({ id }) => id)), moves }),
    v.transform((trip) => logOf({ id: trip.id }, trip.moves)),
  ),
  plain: (log) => ({ id: log.setup.id, moves: log.moves.map(({ move }) => move) }),
});

export const journeyType = { rules: journeyRules, format: tripFormat };

export type Progress = Bests<'steps' | 'stars'>;

export const progressFormat = bestsFormat('maze-journey-progress', {
  steps: 'least',
  stars: 'most',
});

export const furthestStage = (progress: Progress) =>
  Math.max(0, ...STAGES.map(({ id, number }) => (progress[id] ? number : 0)));
