import * as v from 'valibot';
import { defineFormat } from '../../storage/format';
import { union } from '../../storage/merge';

/** The ids of the requirements that the student has ticked, on all five sheets. */
export const ticksFormat = defineFormat({
  name: 'exercise-ticks',
  schema: v.array(v.string()),
  merge: (mine, theirs) => union(mine, theirs),
});
