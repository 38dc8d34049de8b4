// The upgrades of the formats that belong to no game. Each game's upgrades are in the file of its name.
import * as v from 'valibot';
import { unchanged, type Upgrade } from '../format';

export const settingsUpgrades: Upgrade[] = [
  // Version 1 had no volume and no name. Its sounds played at what is now a volume of 70.
  (data) => ({ ...(data as object), volume: 70, name: '' }),
  // Version 2 had no music, face or skins, and showed every tip. Whoever turned the sound down gets music as soft.
  (data) => {
    const { volume } = data as { volume: unknown };
    return { ...(data as object), musicVolume: volume, face: 0, skins: {}, learned: [] };
  },
];

const best = v.optional(v.string());

/** Version 1 knew only one mode with a game in progress for each game. */
const withModeLists = v.record(
  v.string(),
  v.object({
    underWay: v.pipe(
      v.optional(v.string(), ''),
      v.transform((mode) => (mode ? [mode] : [])),
    ),
    best,
  }),
);

/** Version 2 held a copy of the record's text, by which the menu can still find the record. */
const withRecordIds = v.record(
  v.string(),
  v.pipe(
    v.object({ underWay: v.array(v.string()), best }),
    v.transform(({ underWay, best: record }) => ({ underWay, record })),
  ),
);

export const activityUpgrades: Upgrade[] = [
  (data) => v.parse(withModeLists, data),
  (data) => v.parse(withRecordIds, data),
  unchanged,
];

export const attemptUpgrades: Upgrade[] = [unchanged, unchanged, unchanged];

/** Version 1 had no face. */
export const challengeUpgrades: Upgrade[] = [unchanged];

/** Version 1 had a shorter name for the fingerprint, and more fields that are no longer needed. */
export const movedUpgrades: Upgrade[] = [
  (data) => ({ fingerprint: v.parse(v.object({ print: v.string() }), data).print }),
];
