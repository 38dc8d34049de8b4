import { freshSeed } from '../../../platform/device';
import { StoredSignal } from '../../../platform/storage';
import { SizeFields } from '../../../ui/fields';
import { Row } from '../../../ui/layout';
import { setupFormat, SIDE } from '../rules/formats';
import type { Recipe } from '../rules/generate';

const FIRST_SIZE = innerWidth > innerHeight ? { width: 41, height: 27 } : { width: 21, height: 29 };

export const setup = new StoredSignal(setupFormat, () => ({
  fog: false,
  solvers: ['astar' as const],
  recipe: {
    ...FIRST_SIZE,
    generator: 'backtracker' as const,
    seed: String(freshSeed()),
    loops: 0,
    density: 35,
  },
}));

export const changeRecipe = (changes: Partial<Recipe>) =>
  setup.patch({ recipe: { ...setup.value.recipe, ...changes } });

export function RecipeSize() {
  return (
    <Row>
      <SizeFields value={setup.value.recipe} range={SIDE} onChange={changeRecipe} />
    </Row>
  );
}
