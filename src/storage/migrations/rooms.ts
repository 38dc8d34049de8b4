// Reads the results of rooms that earlier releases stored.
import { unchanged } from '../format';

/** Version 2 added bots to the players. */
export const resultsUpgrades = [unchanged];
