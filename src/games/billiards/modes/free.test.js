import { expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { Device, fileOf } from '../../../testing/device';
import { sentToFriend } from '../../../testing/friend';
import { turtle } from '../rules/table/items';
import { FreeMode } from './free';

it('shares a link that holds the turtles and the drawing', async () => {
  const [own, friend] = await sentToFriend('billiards/free', (mode) => {
    mode.addAnywhere();
    mode.shoot({ turtle: 1, vx: 9, vy: 4 });
    while (mode.simulation.isMoving) mode.step();
  });
  const sight = ({ session: { state } }) => [state.strokes, state.simulation.positions];
  expect(sight(own).map(({ length }) => length > 1)).toEqual([true, true]);
  expect(sight(friend)).toEqual(sight(own));
});

it('opens a drawing with its turtles moving, unless the table is crowded', async () => {
  const mode = await new Device().open('billiards', (host) => new FreeMode(host));
  const isMoving = [];
  for (const count of [3, 200]) {
    await mode.receive(
      range(count).map((index) =>
        turtle(-300 + 30 * (index % 20), -220 + 30 * Math.floor(index / 20)),
      ),
    );
    mode.shoot({ turtle: 0, vx: 5, vy: 0 });
    await mode.files.open(fileOf(mode.shared(), 'link'));
    isMoving.push([mode.simulation.turtles.length, mode.simulation.isMoving]);
  }
  expect(isMoving).toEqual([
    [3, true],
    [200, false],
  ]);
});
