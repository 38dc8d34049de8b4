import * as v from 'valibot';
import { count, integerIn } from '../core/limits';
import { defineFormat, type Format, type Upgrade } from './format';
import { byKey } from './merge';

export const MOST_STARS = 3;

/** For each figure, whether the least or the most is best. */
export type Directions<Figure extends string> = Record<Figure, 'least' | 'most'>;

/** A table of best results, by level, course or size. The figures in one row may come from different games. */
export type Bests<Figure extends string> = Partial<Record<string, Record<Figure, number>>>;

export interface BestsFormat<Figure extends string> extends Format<Bests<Figure>> {
  directions: Directions<Figure>;
  merge(mine: Bests<Figure>, theirs: Bests<Figure>): Bests<Figure>;
}

export function bestsFormat<Figure extends string>(
  name: string,
  directions: Directions<Figure>,
  upgrades?: Upgrade[],
): BestsFormat<Figure> {
  const figures = Object.keys(directions) as Figure[];
  const rowOf = <Value>(valueOf: (figure: Figure) => Value) =>
    Object.fromEntries(figures.map((figure) => [figure, valueOf(figure)])) as Record<Figure, Value>;
  const merge = byKey<Record<Figure, number>>((mine, theirs) =>
    rowOf((figure) => {
      const better = directions[figure] === 'least' ? Math.min : Math.max;
      return better(mine[figure], theirs[figure]);
    }),
  );
  const stars = integerIn({ min: 1, max: MOST_STARS });
  const row: v.GenericSchema = v.object(rowOf((figure) => (figure === 'stars' ? stars : count)));
  const schema = v.record(v.string(), row as v.GenericSchema<Record<Figure, number>>);
  return { ...defineFormat<Bests<Figure>>({ name, schema, upgrades }), merge, directions };
}

/** The stars won on these levels, out of all that they have, such as `7/120`. */
export function starsText(bests: Bests<'stars'>, levels: readonly { id: string }[]): string {
  return `${starsWon(bests, levels)}/${MOST_STARS * levels.length}`;
}

export function starsWon(bests: Bests<'stars'>, levels: readonly { id: string }[]): number {
  return levels.reduce((sum, { id }) => sum + (bests[id]?.stars ?? 0), 0);
}
