import * as v from 'valibot';
import { LANGUAGES } from '../locales/languages';
import { defineFormat, formatOf } from './format';
import { integerIn } from '../core/limits';
import { byKey, rebaseByKey, rebaseList, union } from './merge';
import { activityUpgrades, movedUpgrades, settingsUpgrades } from './migrations/arcade';

export const LONGEST_PLAYER_NAME = 24;
export const FACE_COUNT = 12;
export const FACE = { min: 0, max: FACE_COUNT - 1 };
export const VOLUME = { min: 0, max: 100, usual: 70 };

export const settingsFormat = defineFormat({
  name: 'settings',
  upgrades: settingsUpgrades,
  schema: v.object({
    theme: v.picklist(['system', 'light', 'dark']),
    language: v.picklist(['system', ...LANGUAGES]),
    muted: v.boolean(),
    volume: integerIn(VOLUME),
    musicVolume: integerIn(VOLUME),
    /** What friends see in a challenge. */
    name: v.pipe(v.string(), v.maxLength(LONGEST_PLAYER_NAME)),
    /** The index of the face that stands beside the name. */
    face: integerIn(FACE),
    /** The skin that each game wears, by the game's id. */
    skins: v.record(v.string(), v.string()),
    /** The skills that the player has shown, whose tips are no longer needed. */
    learned: v.array(v.string()),
  }),
});

/** Each day's results by game. A day is `YYYY-MM-DD`. */
export type Days = Partial<Record<string, Partial<Record<string, string>>>>;

const resultsByDay = (name: string) =>
  defineFormat<Days>({
    name,
    schema: v.record(v.string(), v.record(v.string(), v.string())),
    merge: byKey(byKey((mine: string) => mine)),
    keepsAll: (merged, side) =>
      Object.entries(side).every(([day, results = {}]) =>
        Object.entries(results).every(([game, result]) => merged[day]?.[game] === result),
      ),
  });

export const daysFormat = resultsByDay('days');
/**
 * Results of daily challenges that were begun after their day. They are kept apart, so that they cannot repair a
 * streak.
 */
export const lateDaysFormat = resultsByDay('days-late');

/**
 * What the menu shows for each game: the modes that have a game in progress (the latest first), when the latest was
 * opened, and which record to show.
 */
export const activityFormat = defineFormat<
  Partial<Record<string, { underWay: string[]; openedAt?: number; record?: string }>>
>({
  name: 'activity',
  schema: v.record(
    v.string(),
    v.object({
      underWay: v.array(v.string()),
      openedAt: v.optional(v.number()),
      record: v.optional(v.string()),
    }),
  ),
  upgrades: activityUpgrades,
  merge: byKey((mine, theirs) => ({
    underWay: union(mine.underWay, theirs.underWay),
    openedAt: mine.openedAt ?? theirs.openedAt,
    record: mine.record ?? theirs.record,
  })),
  rebase: rebaseByKey((base, mine, stored) => ({
    ...stored,
    ...mine,
    underWay: rebaseList(base?.underWay ?? [], mine.underWay, stored.underWay),
  })),
});

/** Every stored entry's text, by its key. */
export const backupFormat = defineFormat({
  name: 'backup',
  schema: v.record(v.string(), v.string()),
});

/** The file that is sent in place of a link that would be too long. It holds the link's game, mode and payload. */
export const sharedFormat = defineFormat({
  name: 'shared',
  schema: v.object({ game: v.string(), mode: v.string(), payload: v.string() }),
});

/** A random name, under which this browser counts its own games. */
export const deviceFormat = defineFormat({ name: 'device', schema: v.string() });

/** The receipt for an entry that has been copied from `localStorage`. */
export const movedFormat = defineFormat({
  name: 'moved',
  schema: v.object({ fingerprint: v.string() }),
  upgrades: movedUpgrades,
});

/** A tab's change to an entry: the text that it began from, if any, and the text that it made of that. */
export interface Change {
  key: string;
  base?: string;
  text: string;
}

/** A change in the log, where it waits until a transaction applies it. */
export const changeFormat = defineFormat<Change>({
  name: 'change',
  schema: v.object({ key: v.string(), base: v.optional(v.string()), text: v.string() }),
});

/** These entries only describe this browser, or are the secret of its seat in a room. They stay out of backups. */
export const belongsToDevice = (key: string) =>
  key.startsWith('room-seat:') ||
  formatOf(key, [deviceFormat, movedFormat, changeFormat]) !== undefined;
