// The settings that the laboratories share.
import * as v from 'valibot';
import { defineFormat } from '../../../../storage/format';

/** Slow motion and pause, for Collisions and Gas. The playground keeps them in `viewFormat`. */
export const timeSettingsFormat = defineFormat({
  name: 'balls-pace',
  schema: v.object({ slow: v.boolean(), paused: v.boolean() }),
});

/** Which of its two set-ups each laboratory shows, by the name of its format. One without a link's set-up is left out. */
export const shownSetUpsFormat = defineFormat<Partial<Record<string, 'own' | 'link'>>>({
  name: 'balls-sides',
  schema: v.record(v.string(), v.picklist(['own', 'link'])),
});
