import * as v from 'valibot';
import type { Days } from './days';
import { defineFormat } from './format';
import { byKey } from './merge';
import { LANGUAGES } from './phrase';

export const settingsFormat = defineFormat({
  name: 'settings',
  schema: v.object({
    theme: v.picklist(['system', 'light', 'dark']),
    language: v.picklist(['system', ...LANGUAGES]),
    muted: v.boolean(),
  }),
});

export const daysFormat = defineFormat<Days>({
  name: 'days',
  schema: v.record(v.string(), v.record(v.string(), v.string())),
  merge: byKey(byKey((mine: string) => mine)),
});

/** What the menu shows of each game without loading it. */
export const activityFormat = defineFormat<
  Partial<Record<string, { underWay?: string; best?: string }>>
>({
  name: 'activity',
  schema: v.record(
    v.string(),
    v.object({ underWay: v.optional(v.string()), best: v.optional(v.string()) }),
  ),
  merge: byKey((mine, theirs) => ({ ...theirs, ...mine })),
});

/** Every stored entry's text, by its key. */
export const backupFormat = defineFormat({
  name: 'backup',
  schema: v.record(v.string(), v.string()),
});
