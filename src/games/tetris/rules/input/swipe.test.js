import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Swipe } from './swipe';

/** Each leg is [x, y, milliseconds], travelled in frames of 10 ms. Cells are 30 wide. */
function actionsOf(...legs) {
  let at = { x: 0, y: 0, time: 0 };
  const swipe = new Swipe(at, 30);
  const actions = [];
  for (const [x, y, time] of legs) {
    const from = at;
    for (let passed = 10; passed <= time; passed += 10) {
      at = {
        x: from.x + ((x - from.x) * passed) / time,
        y: from.y + ((y - from.y) * passed) / time,
        time: from.time + passed,
      };
      actions.push(...swipe.move(at));
    }
  }
  return [...actions, ...swipe.end(at)];
}

it('turns on a tap, but not on a long rest', () => {
  expect([actionsOf([2, 3, 80]), actionsOf([2, 3, 900])]).toEqual([['turn'], []]);
});

it('follows the finger cell by cell, there and back', () => {
  expect(actionsOf([95, 8, 300], [28, 12, 300])).toEqual([
    'right',
    'right',
    'right',
    'left',
    'left',
  ]);
});

it('drags down row by row, drops on a flick, and holds on a flick up', () => {
  expect(actionsOf([4, 95, 600])).toEqual(['down', 'down', 'down']);
  expect(actionsOf([12, 100, 80]).filter((action) => action !== 'down')).toEqual(['drop']);
  expect(actionsOf([0, 100, 80], [0, 100, 200])).not.toContain('drop');
  expect(actionsOf([-10, -70, 80])).toEqual(['hold']);
});

it('never drops or holds after a sideways drag', () => {
  const leg = fc.tuple(
    fc.integer({ min: -300, max: 300 }),
    fc.integer({ min: -300, max: 300 }),
    fc.integer({ min: 10, max: 200 }),
  );
  fc.assert(
    fc.property(
      fc.array(leg, { maxLength: 4 }),
      (legs) =>
        !actionsOf([40, 10, 100], ...legs).some((action) => action === 'drop' || action === 'hold'),
    ),
  );
  expect(actionsOf([90, 30, 200], [100, 80, 40])).toEqual(['right', 'right', 'right']);
});
