// A recipe says how a playground was made. A link holds the recipe when the balls themselves would not fit.

export type Dial = 'count' | 'size' | 'speed' | 'gravity' | 'bounce';
export type DialChange = [dial: Dial, value: number];

export const LONGEST_RECIPE = 40;

/** The field's shape, a seed, and the sliders that were moved since. */
export interface Recipe {
  aspect: number;
  seed: number;
  dials: DialChange[];
}

/**
 * Dragging one of these sliders away and back does not restore the playground. A high count shrinks all balls, a low
 * count removes the experiment's own, and a speed of 0 loses their directions.
 */
const PATH_DEPENDENT: Dial[] = ['count', 'speed'];

/** Shortens a drag of one slider to its last value, and to its lowest and highest if the slider is path-dependent. */
function shortened(dial: Dial, drag: DialChange[]): DialChange[] {
  const values = drag.map(([, value]) => value);
  const extremes = PATH_DEPENDENT.includes(dial) ? [Math.min(...values), Math.max(...values)] : [];
  const kept = extremes.map((extreme) => values.indexOf(extreme));
  return drag.filter((_, index) => index === drag.length - 1 || kept.includes(index));
}

/** Returns undefined once the recipe would be too long. */
export function withDialChange(recipe: Recipe, dial: Dial, value: number): Recipe | undefined {
  const changes: DialChange[] = [...recipe.dials, [dial, value]];
  let dragStart = changes.length - 1;
  while (dragStart > 0 && changes[dragStart - 1][0] === dial) dragStart--;
  const dials = [...changes.slice(0, dragStart), ...shortened(dial, changes.slice(dragStart))];
  return dials.length > LONGEST_RECIPE ? undefined : { ...recipe, dials };
}
