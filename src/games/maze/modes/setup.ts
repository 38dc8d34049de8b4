import type { Host } from '../../../session/host';
import { setupFormat } from '../rules/formats';
import type { Recipe } from '../rules/generating/generate';

/** A first visit's maze is made on the page's own thread, so its sides are kept to this length. */
const LARGEST_FIRST = 61;

/** The settings that the modes share. */
export const mazeSetup = (host: Host) =>
  host.stored(setupFormat, () => ({
    fog: false,
    solvers: ['astar' as const],
    recipe: {
      ...(host.fieldAspect() > 1 ? { width: 41, height: 27 } : { width: 21, height: 29 }),
      generator: 'backtracker' as const,
      seed: String(host.freshSeed()),
      loops: 0,
      density: 35,
    },
  }));

export type MazeSetup = ReturnType<typeof mazeSetup>;

export const changeRecipe = (setup: MazeSetup, changes: Partial<Recipe>) =>
  setup.patch({ recipe: { ...setup.value.recipe, ...changes } });

export const atFirstSize = (recipe: Recipe): Recipe => ({
  ...recipe,
  width: Math.min(LARGEST_FIRST, recipe.width),
  height: Math.min(LARGEST_FIRST, recipe.height),
});
