import * as v from 'valibot';
import { defineFormat } from './format';
import { count, integerIn } from '../core/limits';
import { byKey } from './merge';

/** A level's best: the most stars, and the least of what the mode counts. They may be from different games. */
type Best<Counted extends string> = Record<Counted | 'stars', number>;

/** By the level's id. */
export type StarsByLevel<Counted extends string> = Partial<Record<string, Best<Counted>>>;

export function starsFormat<Counted extends string>(name: string, counted: Counted) {
  const merge = byKey((mine: Best<Counted>, theirs) => ({
    ...mine,
    [counted]: Math.min(mine[counted], theirs[counted]),
    stars: Math.max(mine.stars, theirs.stars),
  }));
  const figures = { [counted]: count, stars: integerIn({ min: 1, max: 3 }) };
  const schema = v.record(
    v.string(),
    v.object(figures) as v.GenericSchema as v.GenericSchema<Best<Counted>>,
  );
  // With `merge` always there, since that is also how a win is noted.
  return { ...defineFormat<StarsByLevel<Counted>>({ name, schema }), merge };
}
