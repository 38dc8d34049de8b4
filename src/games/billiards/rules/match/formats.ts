import * as v from 'valibot';
import { defineFormat } from '../../../../storage/format';
import { LONGEST_PLAYER_NAME } from '../../../../storage/formats';
import { listOfAtMost } from '../../../../core/limits';
import { byKey } from '../../../../storage/merge';
import { say } from '../../../../core/language/phrase';
import { followsFrom, type LinkMatch } from './link-match';
import { USUAL_VENUE } from './match';
import { MATCH_TABLE_NAMES, RACK_NAMES } from './match-tables';
import { lieRenamed, round, speed } from '../table/schemas';

export const OPPONENTS = ['weak', 'fair', 'strong', 'friend', 'link'] as const;

/** Each is played again when a link opens. */
const MOST_STROKES = 2000;

const side = v.picklist(['blue', 'yellow']);
const venue = { table: v.picklist(MATCH_TABLE_NAMES), rack: v.picklist(RACK_NAMES) };
const id = v.pipe(v.string(), v.regex(/^\d{1,24}$/));

const match = v.object({
  ...round,
  turn: side,
  ...venue,
  opponent: v.picklist(OPPONENTS),
  /** Which of the matches by link this is, and the player's side in it. */
  link: v.optional(v.object({ id, side })),
});

export type MatchGame = v.InferOutput<typeof match>;

export const matchFormat = defineFormat({
  name: 'billiards-match',
  upgrades: [lieRenamed, (data) => ({ ...(data as object), ...USUAL_VENUE })],
  schema: match,
});

const linkMatch = v.object({
  id,
  ...venue,
  side,
  name: v.pipe(v.string(), v.maxLength(LONGEST_PLAYER_NAME)),
  strokes: listOfAtMost(MOST_STROKES, say('billiards.shots'), v.tuple([speed, speed])),
});

/** What a link holds: the whole match so far, from the side that sends it. */
export const turnFormat = defineFormat<LinkMatch>({ name: 'billiards-turn', schema: linkMatch });

/** By id. */
export const linkMatchesFormat = defineFormat<Partial<Record<string, LinkMatch>>>({
  name: 'billiards-link-matches',
  schema: v.record(id, linkMatch),
  merge: byKey((mine: LinkMatch, theirs) =>
    theirs.side === mine.side &&
    theirs.strokes.length > mine.strokes.length &&
    followsFrom(theirs, mine)
      ? theirs
      : mine,
  ),
  keepsAll: (result, part) =>
    Object.values(part).every((each) => {
      const kept = each && result[each.id];
      return !each || (kept?.side === each.side && followsFrom(kept, each));
    }),
});
