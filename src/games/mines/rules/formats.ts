// The small formats that belong to no game type. It also exports all the others that load without the solver.
import * as v from 'valibot';
import { integerIn } from '../../../core/limits';
import { defineFormat } from '../../../storage/format';
import { unionOfNamed } from '../../../storage/merge';
import { withDistinctNames } from '../../../storage/migrations/mines';
import { plainPosition, positionSchema } from './board/schemas';

export { classicFormat, classicSettingsFormat } from './classic/formats';
export { gameFormat, settingsFormat } from './modern/formats';
export { drillsFormat, historyFormat, lessonsFormat, recordsFormat } from './records/formats';

export const LONGEST_NAME = 40;

/** Each slot holds the text of a save file, so one that is damaged does not spoil the others. */
export const slotsFormat = defineFormat({
  name: 'mines-slots',
  merge: (mine, theirs) => unionOfNamed(mine, theirs, LONGEST_NAME),
  schema: v.pipe(
    v.array(v.object({ name: v.string(), save: v.string() })),
    v.transform((slots) => withDistinctNames(slots, LONGEST_NAME)),
  ),
});

/** The milliseconds that a long press may be set to take. */
export const HOLD_TIME = { min: 150, max: 800 };

export const controlsFormat = defineFormat({
  name: 'mines-controls',
  schema: v.object({
    hasQuestionMarks: v.boolean(),
    numberFlags: v.boolean(),
    tapFlags: v.boolean(),
    holdTime: integerIn(HOLD_TIME),
  }),
});

export const positionFormat = defineFormat({
  name: 'mines-position',
  schema: positionSchema,
  plain: plainPosition,
});

export const schoolOfferedFormat = defineFormat({
  name: 'mines-school-offered',
  schema: v.boolean(),
  merge: (mine, theirs) => mine || theirs,
});
