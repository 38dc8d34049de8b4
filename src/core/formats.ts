import * as v from 'valibot';
import { defineFormat } from './format';
import { LANGUAGES } from './phrase';

export const settingsFormat = defineFormat({
  name: 'settings',
  schema: v.object({
    theme: v.picklist(['system', 'light', 'dark']),
    language: v.picklist(['system', ...LANGUAGES]),
    muted: v.boolean(),
  }),
});
