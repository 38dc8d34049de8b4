import * as v from 'valibot';
import { numberIn } from '../../../../core/limits';
import { defineFormat } from '../../../../storage/format';
import { holdsAll, union } from '../../../../storage/merge';
import { MOST_PICTURES } from './pictures';

export const picturesFormat = defineFormat({
  name: 'balls-pictures',
  // A stored list may be longer than the limit, and a merge must not shorten it.
  merge: (mine, theirs) => union(mine, theirs).slice(0, Math.max(MOST_PICTURES, mine.length)),
  keepsAll: holdsAll,
  schema: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      aspect: numberIn({ min: 0.001, max: 1000 }),
      url: v.pipe(v.string(), v.regex(/^data:image\/(png|webp);base64,[\w+/=]+$/)),
    }),
  ),
});
