import * as v from 'valibot';
import { count } from '../../core/limits';
import { defineFormat } from '../../storage/format';
import { resultsUpgrades } from '../../storage/migrations/rooms';
import { entrySchema } from '../protocol/client-messages';
import { secretSchema } from '../protocol/codes';
import { ROOM_GAMES } from '../protocol/games';
import { seriesSchema } from '../protocol/series';
import { recordingSchema } from '../protocol/server-messages';

/** This browser's seat in the room whose code is in the entry's key. It stays out of backups, since it is a secret. */
export const seatFormat = defineFormat({
  name: 'room-seat',
  schema: v.object({
    secret: secretSchema,
    /** Milliseconds since 1970. */
    date: count,
    unconfirmed: v.optional(v.object({ round: count, first: count, moves: v.array(entrySchema) })),
  }),
});

/** The finished rounds of one cup or single game. `you` is the id that this browser's player had in it. */
export const resultsFormat = defineFormat({
  name: 'room-results',
  upgrades: resultsUpgrades,
  schema: v.object({
    series: v.pipe(
      seriesSchema,
      v.check(({ rounds }) => rounds.length > 0),
    ),
    you: count,
    isHost: v.boolean(),
  }),
});

/** Every board's moves in one round. */
export const replayFormat = defineFormat({
  name: 'room-replay',
  schema: v.pipe(
    recordingSchema,
    v.check(({ game, deal }) => v.is(ROOM_GAMES[game].dealSchema, deal)),
    v.check(({ players }) => players.length > 0),
  ),
});

export type StoredSeat = ReturnType<typeof seatFormat.decode>;
export type StoredResults = ReturnType<typeof resultsFormat.decode>;
