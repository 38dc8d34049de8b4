import * as v from 'valibot';
import { defineFormat } from '../../../../core/format';
import { count, integerIn } from '../../../../core/limits';
import { byKey } from '../../../../core/merge';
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

export type Progress = Partial<Record<string, { steps: number; stars: number }>>;

export const progressFormat = defineFormat<Progress>({
  name: 'maze-journey-progress',
  merge: byKey((mine, theirs) => ({
    steps: Math.min(mine.steps, theirs.steps),
    stars: Math.max(mine.stars, theirs.stars),
  })),
  schema: v.record(v.string(), v.object({ steps: count, stars: integerIn({ min: 1, max: 3 }) })),
});

export const furthestStage = (progress: Progress) =>
  Math.max(0, ...STAGES.map(({ id, number }) => (progress[id] ? number : 0)));
