// How a playground came about. A link sends this where the balls themselves would not fit.

export type Dial = 'count' | 'size' | 'speed' | 'gravity' | 'bounce';
export type Turn = [dial: Dial, value: number];

export const LONGEST_RECIPE = 40;

/** The field's shape, a seed, and the sliders that were moved since. */
export interface Recipe {
  aspect: number;
  seed: number;
  dials: Turn[];
}

/**
 * Dragging these there and back leaves a trace. Many balls shrink all of them, few balls remove the experiment's own,
 * and a speed of 0 forgets their directions.
 */
const LEAVE_A_TRACE: Dial[] = ['count', 'speed'];

/** Of a drag, only its end matters, and its lowest and highest value where those leave a trace. */
function shortened(dial: Dial, drag: Turn[]): Turn[] {
  const values = drag.map(([, value]) => value);
  const extremes = LEAVE_A_TRACE.includes(dial) ? [Math.min(...values), Math.max(...values)] : [];
  const kept = extremes.map((extreme) => values.indexOf(extreme));
  return drag.filter((_, index) => index === drag.length - 1 || kept.includes(index));
}

/** Returns undefined once the recipe would be too long. */
export function withTurn(recipe: Recipe, dial: Dial, value: number): Recipe | undefined {
  const turns: Turn[] = [...recipe.dials, [dial, value]];
  let dragStart = turns.length - 1;
  while (dragStart > 0 && turns[dragStart - 1][0] === dial) dragStart--;
  const dials = [...turns.slice(0, dragStart), ...shortened(dial, turns.slice(dragStart))];
  return dials.length > LONGEST_RECIPE ? undefined : { ...recipe, dials };
}
