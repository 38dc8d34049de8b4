import * as v from 'valibot';
import { defineFormat } from '../../../storage/format';

/** The length of the aim guide, which all modes share, and whether the turtles of the Free table draw. */
export const settingsFormat = defineFormat({
  name: 'billiards-setup',
  schema: v.object({ guide: v.picklist(['short', 'medium', 'long']), pen: v.boolean() }),
});
