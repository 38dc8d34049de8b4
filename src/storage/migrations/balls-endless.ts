// Brings what earlier releases stored of Fence's Endless up to date.
import { unchanged, type Upgrade } from '../format';

/** Version 2 added the log, which is optional. */
export const endlessUpgrades: Upgrade[] = [unchanged];

/** Version 2 is a table of best results with one row. */
export const endlessRecordsUpgrades: Upgrade[] = [(best) => ({ endless: best })];
