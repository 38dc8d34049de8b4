// Another browser's `Math` differs in its last bits. What a link gives must not.
import { afterEach, expect, it, vi } from 'vitest';
import { experimentSetUp, gasFrom } from './gas/set-ups';
import { buildFromRecipe } from './playground/experiments';

afterEach(() => vi.restoreAllMocks());

const recipe = { aspect: 1.5, seed: 1, dials: [['count', 200]] };

it.each([
  ['Gas', () => gasFrom(experimentSetUp('mix', 1))],
  ['Brownian motion', () => buildFromRecipe('brownian', recipe)],
  ['the free playground', () => buildFromRecipe('free', recipe)],
])('%s begins alike in an engine with other last bits', (_, begin) => {
  const here = begin().world.save();
  for (const name of ['sin', 'cos', 'log', 'exp', 'hypot', 'pow']) {
    const own = Math[name];
    vi.spyOn(Math, name).mockImplementation((...values) => own(...values) * (1 + Number.EPSILON));
  }

  expect(begin().world.save()).toEqual(here);
});
