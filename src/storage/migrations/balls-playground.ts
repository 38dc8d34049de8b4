// Brings what earlier releases stored of the Playground up to date.
import { range } from '../../core/geometry';
import { PEG_RADIUS } from '../../games/balls/rules/playground/galton';
import { isPeg } from '../../games/balls/rules/playground/measures';
import { resize } from '../../games/balls/rules/playground/balls';
import type { Playground } from '../../games/balls/rules/playground/playground';
import { coverOf } from '../../physics/stored';
import type { World } from '../../physics/world';
import { unchanged, type Upgrade } from '../format';

/** Version 2 added the energy readings, and version 3 an optional recipe. */
export const playgroundUpgrades: Upgrade[] = [
  (data) => ({ ...(data as object), energies: '' }),
  unchanged,
];

/** Versions 2 and 3 added only optional fields. */
export const experimentUpgrades: Upgrade[] = [unchanged, unchanged];

const hasOldPegs = (world: World) =>
  range(world.count).some((disc) => isPeg(world, disc) && world.radius(disc) !== PEG_RADIUS);

/** Mends a playground in place. It is not an upgrade, because it reads the discs, and any version may need it. */
export function migratePlayground(playground: Playground): Playground {
  const { world } = playground;
  // The first Galton board had other pegs and made no bell curve. It goes on, with all its parts, as a free playground.
  if (playground.experiment === 'galton' && hasOldPegs(world)) playground.experiment = 'free';
  // That board could also pour in more balls than the field holds.
  if (coverOf(world) > 1) resize(playground, playground.size);
  return playground;
}
