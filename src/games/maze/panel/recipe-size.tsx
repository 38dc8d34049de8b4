import { SizeFields } from '../../../ui/size-fields';
import { Row } from '../../../ui/layout';
import { changeRecipe, type MazeSetup } from '../modes/setup';
import { SIDE } from '../rules/formats';

export function RecipeSize({ setup }: { setup: MazeSetup }) {
  return (
    <Row>
      <SizeFields
        value={setup.value.recipe}
        range={SIDE}
        onChange={(size) => changeRecipe(setup, size)}
      />
    </Row>
  );
}
