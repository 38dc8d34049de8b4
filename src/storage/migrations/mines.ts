// How the data of Minesweeper's earlier releases is brought up to date.
import * as v from 'valibot';
import { count } from '../../core/limits';
import { unchanged, type Upgrade } from '../format';
import { withOwnNames } from '../merge';

/** Version 1 held `helped`, which now belongs to the attempt. Version 2 had no grades, and fewer kinds of move. */
export const gameUpgrades: Upgrade[] = [unchanged, unchanged];

/** A timed game that was stored without an attempt. If it names a first cell, its board was known beforehand. */
export const olderGameAttempt = ({ setup }: { setup: { start?: number } }) =>
  setup.start === undefined ? {} : { origin: { kind: 'given' as const } };

/** Version 1 kept no moves. Such a game goes on from its position. */
export const classicUpgrades: Upgrade[] = [unchanged];

/** Version 1 always showed coordinates, so its players keep them. Version 2 had no grades. Version 3 showed 3BV together with the coordinates. */
export const setupUpgrades: Upgrade[] = [
  (data) => ({ ...(data as object), showsNotation: true }),
  unchanged,
  (data) => {
    const old = v.parse(v.looseObject({ showsNotation: v.optional(v.boolean()) }), data);
    return { ...old, showsBbbv: old.showsNotation };
  },
];

/** Earlier releases could merge two saves under one name. */
export const withDistinctNames = <Slot extends { name: string }>(slots: Slot[], longest: number) =>
  withOwnNames([], slots, longest);

/**
 * Version 1 had one count of games for all devices. It becomes a tally whose key lists the dates of its best wins,
 * by which `totalOf` recognises two backups of the same history.
 */
const recordsWithTallies = v.record(
  v.string(),
  v.pipe(
    v.looseObject({ played: count, won: count, fastest: v.array(v.looseObject({ date: count })) }),
    v.transform(({ played, won, ...rest }) => {
      const key = ['unnamed', ...rest.fastest.map(({ date }) => date)].join(' ');
      return { ...rest, tallies: { [key]: { played, won } } };
    }),
  ),
);

/** Version 2 kept no recent wins. */
export const recordsUpgrades: Upgrade[] = [(data) => v.parse(recordsWithTallies, data), unchanged];

/** Version 1 did not mark the games that had help. */
export const historyUpgrades: Upgrade[] = [unchanged];

/** Version 1 stored each lesson's best streak as a bare number. */
const drillsAsBests = v.record(
  v.string(),
  v.pipe(
    count,
    v.transform((streak) => ({ streak })),
  ),
);

export const drillsUpgrades: Upgrade[] = [(data) => v.parse(drillsAsBests, data)];
