// All that a client may say. It sends moves, and never a result.
import * as v from 'valibot';
import { count, integerIn } from '../../core/limits';
import { FACE } from '../../storage/formats';
import { BOT_GAME_IDS } from './bots';
import { codeSchema, secretSchema } from './codes';
import { LIMITS } from './limits';
import { PIECES, ROOM_GAME_IDS } from './room-game';
import { MOST_TEAMS, nameSchema } from './series';

export const settingsSchema = v.strictObject({
  choice: v.picklist(['cup', ...ROOM_GAME_IDS]),
  pieces: v.picklist(PIECES),
  /** With 1, everyone plays for themselves. */
  teams: integerIn({ min: 1, max: MOST_TEAMS }),
  isLocked: v.boolean(),
  hidesNames: v.boolean(),
  /** A host who does not play has the big screen. */
  hostPlays: v.boolean(),
});

export type RoomSettings = v.InferOutput<typeof settingsSchema>;

/** A move's time and the move. The round's rules check the move itself. */
export const entrySchema = v.strictTuple([count, v.unknown()]);

export type Entry = [time: number, move: unknown];

const atMost = <Item extends v.GenericSchema>(most: number, item: Item) =>
  v.pipe(v.custom<unknown[]>(Array.isArray), v.maxLength(most), v.array(item));

/** What a client already has of a round: each board's count of moves, and the count of orders. */
const haveSchema = v.strictObject({
  round: count,
  moves: atMost(2 * LIMITS.players, count),
  orders: count,
});

export type Have = v.InferOutput<typeof haveSchema>;

const hello = v.strictObject({
  type: v.literal('hello'),
  version: count,
  code: codeSchema,
  /** The client makes its own secret, so that a `hello` which is sent twice takes only one seat. */
  secret: secretSchema,
  /** What to do if no seat has this secret. `return` only finds out whether the room can be joined. */
  intent: v.picklist(['open', 'join', 'return']),
  name: nameSchema,
  face: integerIn(FACE),
  /** A program names the game that it plays. */
  bot: v.optional(v.picklist(BOT_GAME_IDS)),
  have: v.optional(haveSchema),
});

const moves = v.strictObject({
  type: v.literal('moves'),
  round: count,
  /** The index in the board's log of the first of these moves. The server skips those that it has. */
  first: count,
  moves: atMost(LIMITS.movesAMessage, entrySchema),
  /** The board's time. No later move will have an earlier one. */
  time: count,
  /** No more moves will come: the time limit has passed, or a bot has forfeited. */
  isLast: v.optional(v.boolean()),
});

const commands = [
  v.strictObject({ type: v.literal('settings'), changes: v.partial(settingsSchema) }),
  v.strictObject({ type: v.picklist(['start', 'toLobby', 'addComputer']) }),
  // These name the round that the host is looking at, so that a double click cannot act on the next one.
  v.strictObject({ type: v.picklist(['next', 'endRound', 'replay']), round: count }),
  v.strictObject({ type: v.picklist(['remove', 'changeTeam']), player: count }),
] as const;

export const clientMessageSchema = v.variant('type', [
  hello,
  moves,
  v.strictObject({ type: v.literal('leave') }),
  ...commands,
]);

export type Hello = v.InferOutput<typeof hello>;
export type Moves = v.InferOutput<typeof moves>;
/** Only the host may send these. */
export type Command = v.InferOutput<(typeof commands)[number]>;
export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;
