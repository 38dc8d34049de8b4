import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { listOfAtMost } from '../../../../core/limits';
import { logOf, type SavedGame } from '../../../../engine/move-log';
import { resumed } from '../../../../engine/play';
import { defineFormat } from '../../../../storage/format';
import { LONGEST_PLAYER_NAME } from '../../../../storage/formats';
import { byKey } from '../../../../storage/merge';
import { matchUpgrades } from '../../../../storage/migrations/billiards';
import type { Shot } from '../physics/shot';
import { statesUpTo } from '../round/past';
import { MOST_SHOTS } from '../round/round';
import { roundsIn, storedRound, toStoredRound } from '../round/stored-round';
import { speed } from '../table/schemas';
import { followsFrom, type LinkMatch } from './link-match';
import { breakerOf, isCueOnSpot, turnAfter, type Match } from './match';
import { matchRules, OPPONENTS, ownSideOf, type MatchGame, type MatchSetup } from './rules';
import { MATCH_TABLE_NAMES, RACK_NAMES } from './tables';

const side = v.picklist(['blue', 'yellow']);
const venue = { table: v.picklist(MATCH_TABLE_NAMES), rack: v.picklist(RACK_NAMES) };
const id = v.pipe(v.string(), v.regex(/^\d{1,24}$/));

const storedMatch = v.object({
  ...storedRound.entries,
  turn: side,
  ...venue,
  opponent: v.picklist(OPPONENTS),
  link: v.optional(v.object({ id, side })),
});

/** A save tells only whose turn it is now. Who played each earlier shot is worked out from the positions. */
function gameIn(stored: v.InferOutput<typeof storedMatch>): MatchGame {
  const { table, rack, opponent, link } = stored;
  const [start, ...later] = roundsIn(stored);
  const setup = { table, rack, first: breakerOf(start.positions), opponent, link };
  const ownSide = ownSideOf(setup);
  let match: Match = { ...start, turn: setup.first, ownSide };
  for (const round of later) {
    const turn = turnAfter(match, round.positions, isCueOnSpot(round.positions));
    match = { ...round, turn, ownSide, previous: match };
  }
  const shots = stored.turns.map(({ shot }) => shot);
  return { ...logOf(setup, shots), state: { ...match, turn: stored.turn } };
}

export const matchFormat = defineFormat<SavedGame<MatchSetup, Match, Shot>>({
  name: 'billiards-match',
  upgrades: matchUpgrades,
  schema: v.pipe(storedMatch, v.transform(gameIn)),
  plain(saved) {
    const { setup, moves, state } = resumed(matchRules, saved);
    const { table, rack, opponent, link } = setup;
    const round = toStoredRound(statesUpTo(state), moves);
    return { ...round, turn: state.turn, table, rack, opponent, link };
  },
});

export const matchType = { rules: matchRules, format: matchFormat };

const linkMatch = v.object({
  id,
  ...venue,
  side,
  name: v.pipe(v.string(), v.maxLength(LONGEST_PLAYER_NAME)),
  strokes: listOfAtMost(MOST_SHOTS, say('billiards.shots'), v.tuple([speed, speed])),
});

/** What a link holds: the whole match so far, as the sender knows it. */
export const turnFormat = defineFormat<LinkMatch>({ name: 'billiards-turn', schema: linkMatch });

/** All of the player's matches by link, by their ids. */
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
