// Reads the gases and the set-ups that earlier releases stored.
import { unchanged } from '../format';

/** Version 2 added the hold, the size of the atoms and the points. Their defaults give the gas of version 1. */
export const gasUpgrades = [unchanged];
