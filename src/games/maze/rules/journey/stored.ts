import * as v from 'valibot';
import { defineFormat } from '../../../../storage/format';
import { integerIn } from '../../../../core/limits';
import { starsFormat, type StarsByLevel } from '../../../../core/stars';
import { STAGES } from './lands';
import { placesOf, type Trip } from './trip';

/** A level is known by its id, since a released one never changes. */
export const tripFormat = defineFormat<Trip>({
  name: 'maze-journey',
  schema: v.pipe(
    v.object({
      id: v.picklist(STAGES.map(({ id }) => id)),
      moves: v.array(v.pipe(v.array(integerIn({ min: 0, max: 3 })), v.minLength(1))),
    }),
    v.check((trip) => placesOf(trip).length > 0),
  ),
});

export type Progress = StarsByLevel<'steps'>;

export const progressFormat = starsFormat('maze-journey-progress', 'steps');

export const furthestStage = (progress: Progress) =>
  Math.max(0, ...STAGES.map(({ id, number }) => (progress[id] ? number : 0)));
