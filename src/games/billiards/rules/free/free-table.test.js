import { expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { itemAt } from '../editor/editing';
import { freeFormat } from '../free/formats';
import { addTurtle, newFreeTable, step } from '../free/free-table';
import { FULL_POWER } from '../physics/shot';

const item = (kind, x, y) => itemAt(kind, { x, y }, 1);
const east = (power) => ({ turtle: 0, vx: power * FULL_POWER, vy: 0 });

it('the free table draws, and with the Classic rule goes on from its save bit for bit', () => {
  const live = newFreeTable([item('wall', 150, 100), item('turtle', 0, 0)]);
  addTurtle(live, { x: 0, y: 100 });
  live.simulation.chance = Random.seeded(1);
  live.simulation.shoot(east(1)).shoot({ turtle: 1, vx: -9, vy: 3 });
  range(100).forEach(() => step(live, true));
  const restored = freeFormat.decode(freeFormat.encode(live));
  range(400).forEach(() => [live, restored].forEach((table) => step(table, true)));
  expect(freeFormat.encode(restored)).toBe(freeFormat.encode(live));
  const [x, y, toX, toY] = live.strokes.filter((stroke) => stroke[4] === 0)[1];
  expect([x, y, Math.abs(toY / (toX - x)) <= Math.tan(Math.PI / 6), toY !== 0]).toEqual([
    306,
    0,
    true,
    true,
  ]);
});
