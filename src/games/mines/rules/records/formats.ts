import * as v from 'valibot';
import { count } from '../../../../core/limits';
import { bestsFormat } from '../../../../storage/bests';
import { defineFormat } from '../../../../storage/format';
import { byKey, holdsAll, rebaseByKey, rebaseCounts, union } from '../../../../storage/merge';
import {
  drillsUpgrades,
  historyUpgrades,
  recordsUpgrades,
} from '../../../../storage/migrations/mines';
import { mergedRecords, trimmedHistory, type SizeRecords } from './records';

const finished = v.object({
  size: v.string(),
  won: v.boolean(),
  date: count,
  time: count,
  bbbv: count,
  clicks: count,
  save: v.string(),
  isHelped: v.optional(v.boolean()),
});

const tally = v.object({ played: count, won: count });

export const recordsFormat = defineFormat<Partial<Record<string, SizeRecords>>>({
  name: 'mines-records',
  merge: byKey(mergedRecords),
  rebase: rebaseByKey((base, mine, stored) => ({
    ...mergedRecords(mine, stored),
    tallies: rebaseCounts(base?.tallies ?? {}, mine.tallies, stored.tallies),
  })),
  upgrades: recordsUpgrades,
  schema: v.record(
    v.string(),
    v.object({
      tallies: v.record(v.string(), tally),
      fastest: v.array(finished),
      recent: v.optional(v.array(v.object({ date: count, time: count })), () => []),
      bestRate: v.number(),
      bestEfficiency: count,
      highestBbbv: count,
    }),
  ),
});

export const historyFormat = defineFormat({
  name: 'mines-history',
  merge: (mine, theirs) => trimmedHistory(union(mine, theirs)),
  keepsAll: holdsAll,
  upgrades: historyUpgrades,
  schema: v.array(finished),
});

export const lessonsFormat = bestsFormat('mines-lessons', { slips: 'least', stars: 'most' });

/** For each lesson, the most drills in a row without a slip or a hint. */
export const drillsFormat = bestsFormat('mines-drills', { streak: 'most' }, drillsUpgrades);
