import * as v from 'valibot';
import { LANGUAGES } from '../locales/languages';
import { defineFormat, formatOf, unchanged } from './format';
import { integerIn } from '../core/limits';
import { byKey, rebaseByKey, rebaseList, union } from './merge';

export const LONGEST_PLAYER_NAME = 24;
export const VOLUME = { min: 0, max: 100, usual: 70 };

export const settingsFormat = defineFormat({
  name: 'settings',
  upgrades: [(data) => ({ ...(data as object), volume: VOLUME.usual, name: '' })],
  schema: v.object({
    theme: v.picklist(['system', 'light', 'dark']),
    language: v.picklist(['system', ...LANGUAGES]),
    muted: v.boolean(),
    volume: integerIn(VOLUME),
    /** What friends see in a challenge. */
    name: v.pipe(v.string(), v.maxLength(LONGEST_PLAYER_NAME)),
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
/** Challenges that were begun after their day. They stand apart, so that they mend no streak. */
export const lateDaysFormat = resultsByDay('days-late');

const best = v.optional(v.string());

/** Version 1 knew one mode under way in each game. */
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

/** Version 2 held a copy of the record's text, by which the menu still finds the record. */
const withRecordIds = v.record(
  v.string(),
  v.pipe(
    v.object({ underWay: v.array(v.string()), best }),
    v.transform(({ underWay, best: record }) => ({ underWay, record })),
  ),
);

/** For the menu, by game: the modes under way, the latest first, when that one was opened, and which record to show. */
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
  upgrades: [
    (data) => v.parse(withModeLists, data),
    (data) => v.parse(withRecordIds, data),
    unchanged,
  ],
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

/** The file that stands in for a share link: where the link leads, and its payload at any length. */
export const sharedFormat = defineFormat({
  name: 'shared',
  schema: v.object({ game: v.string(), mode: v.string(), payload: v.string() }),
});

/** A random name, under which this browser counts its own games. */
export const deviceFormat = defineFormat({ name: 'device', schema: v.string() });

/** What became of the last text that was taken over from an entry in `localStorage`. A print stands for a text. */
export const movedFormat = defineFormat({
  name: 'moved',
  schema: v.object({
    print: v.string(),
    isDropped: v.boolean(),
    /** The key under which it was set aside. */
    aside: v.optional(v.string()),
    /** The text that it was joined with, and the print of the result. */
    joined: v.optional(v.object({ own: v.string(), print: v.string() })),
  }),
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

/** Such an entry says nothing of the player, and stays out of backups. */
export const belongsToDevice = (key: string) =>
  formatOf(key, [deviceFormat, movedFormat, changeFormat]) !== undefined;
