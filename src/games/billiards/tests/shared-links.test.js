// A link holds what its dialog says.
import { expect, it } from 'vitest';
import { sentToFriend } from '../../../testing/friend';

it('has the Free table’s turtles and drawing', async () => {
  const [own, friend] = await sentToFriend('billiards/free', (mode) => {
    mode.addAnywhere();
    mode.shoot({ turtle: 1, vx: 9, vy: 4 });
    while (mode.simulation.isMoving) mode.step();
  });
  const sight = ({ session: { state } }) => [state.strokes, state.simulation.positions];
  expect(sight(own).map(({ length }) => length > 1)).toEqual([true, true]);
  expect(sight(friend)).toEqual(sight(own));
});
