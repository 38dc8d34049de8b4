// @vitest-environment happy-dom
import { h, render } from 'preact';
import { act } from 'preact/test-utils';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Device } from '../../../testing/device';
import { openDialog } from '../../../ui/dialog';
import { CollisionsMode } from '../modes/collisions';
import { askForPrediction, BallFields } from './collision-forms';

vi.mock('../../../platform/language', async () => {
  const { translationOf } = await import('../../../core/language/translation');
  const { default: english } = await import('../../../locales/en.json');
  return { t: translationOf('en', english).translate };
});
vi.mock('../../../ui/dialog', () => ({ openDialog: vi.fn() }));
vi.mock('../../../ui/notice', () => ({}));

const page = document.body;
const show = (Component, props) => act(() => render(h(Component, props), page));
afterEach(() => render(null, page));

const open = (device = new Device()) => device.open('balls', (host) => new CollisionsMode(host));
const fire = (input, name) => act(() => void input.dispatchEvent(new Event(name)));

/** Types over a field's text key by key, and leaves the field. */
async function type(input, text, afterKey = () => {}) {
  for (let length = 1; length <= text.length; length++) {
    input.value = text.slice(0, length);
    await fire(input, 'input');
    afterKey();
  }
  await fire(input, 'blur');
}

describe('a ball’s fields', () => {
  /** The fields of the second ball in a row, which touches its neighbour. */
  async function fieldsInARow() {
    const device = new Device();
    const mode = await open(device);
    await mode.start('row');
    await show(BallFields, { mode, index: 1 });
    const mass = page.querySelector('input');
    return { device, mode, mass, before: mode.setUp };
  }

  it('leave the ball in its place when a mass of 5/9 is typed by way of 5', async () => {
    const { device, mode, mass, before } = await fieldsInARow();

    await type(mass, '5/9', () => device.pass(1000));

    expect(mode.setUp.balls[1]).toEqual({ ...before.balls[1], mass: 5 / 9 });
    expect([mass.value, device.notice]).toEqual(['0.555556', undefined]);
    mode.history.undo();
    expect([mode.setUp, mode.history.canUndo]).toEqual([before, false]);
  });

  it('change nothing, not even a prediction, with a value that is refused', async () => {
    const { mode, mass } = await fieldsInARow();
    mode.predict([{ vx: 0, vy: 0 }]);
    mode.seek(30);
    const trial = { ...mode.session.state };

    await type(mass, '50');

    expect([mode.session.state, mode.history.canUndo]).toEqual([trial, false]);
    expect([mass.value, page.querySelector('.problem').textContent]).toEqual([
      '50',
      'Mass (kg): give a number from 0.1 to 10.',
    ]);
  });

  it.each([
    ['an example with another mass', (mode) => mode.start('light'), '5'],
    ['an example with the same mass', (mode) => mode.start('equal'), '1'],
    ['a drag', (mode) => mode.dragBall(1, { x: 1 }), '1'],
  ])('drop a refused value after %s', async (_, change, shown) => {
    const { mode, mass } = await fieldsInARow();
    await type(mass, '50');

    await act(() => change(mode));

    expect([mass.value, mass.validity.valid]).toEqual([shown, true]);
    expect(page.querySelector('.problem')).toBeNull();
  });

  it('keep a drag that is made between two keys', async () => {
    const { mode, mass } = await fieldsInARow();
    mass.value = '0.5';
    await fire(mass, 'input');
    await act(() => mode.dragBall(0, { x: 1 }));

    await type(mass, '0.25');

    expect(mode.setUp.balls.slice(0, 2)).toMatchObject([{ x: 1 }, { mass: 0.25 }]);
  });
});

it.each([
  [0.125, 5, 0.1, 0, 1],
  [1 / 9, 5, 1 / 7, -5, 1],
  [10, 0.1449, 0.1, -0.0149, 1],
  [1, 5, 1, -5, 0.125],
])(
  'Predict marks right an answer worked from what it shows: %f kg at %f m/s, %f kg at %f m/s, elasticity %f',
  async (massA, vxA, massB, vxB, elasticity) => {
    const mode = await open();
    mode.typeBall(0, { mass: massA, vx: vxA, x: 1.4 });
    mode.typeBall(1, { mass: massB, vx: vxB });
    mode.change({ ...mode.setUp, elasticity });
    await askForPrediction(mode);
    await show(openDialog.mock.lastCall[1]);

    const [e, m1, u1, m2, u2] = page.textContent
      .match(/-?\d+(\.\d+)?(?=\. How| kg| m\/s)/g)
      .map(Number);
    const momentum = m1 * u1 + m2 * u2;
    const answers = [m2 * e * (u2 - u1), m1 * e * (u1 - u2)].map(
      (rebound) => (momentum + rebound) / (m1 + m2),
    );
    mode.predict(answers.map((vx) => ({ vx: Number(vx.toFixed(2)), vy: 0 })));
    mode.seek(mode.lastStep);

    expect(mode.verdicts).toEqual([true, true]);
  },
);
