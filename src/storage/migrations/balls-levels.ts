// Fence's levels have a file of their own, so that their first frame does not wait for the playground's code.
import { unchanged, type Upgrade } from '../format';

/** Version 2 added the map's edition, which is optional, and two kinds of ball. */
export const levelUpgrades: Upgrade[] = [unchanged];
