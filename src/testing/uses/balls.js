import { runOf } from '../../games/balls/rules/collisions/run';
import { gasFrom } from '../../games/balls/rules/gas/set-ups';
import { step as stepGas } from '../../games/balls/rules/gas/step';
import { buildFromRecipe } from '../../games/balls/rules/playground/experiments';
import { step as stepPlayground } from '../../games/balls/rules/playground/step';

export const uses = {
  'balls-playground': stepPlayground,
  'balls-experiment': ({ playground: { experiment, recipe } }) =>
    recipe && stepPlayground(buildFromRecipe(experiment, recipe)),
  'balls-collisions': ({ setUp }) => runOf(setUp),
  'balls-gas': stepGas,
  'balls-gas-set-up': (setUp) => stepGas(gasFrom(setUp)),
};
