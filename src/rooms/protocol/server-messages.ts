// All that the server says.
import * as v from 'valibot';
import { count } from '../../core/limits';
import { entrySchema, settingsSchema } from './client-messages';
import { gameIdSchema, playerSchema, seriesSchema } from './series';

/** Why the server ends a connection. */
export const REASONS = [
  'otherVersion',
  'noRoom',
  'noSeat',
  'codeTaken',
  'locked',
  'roomFull',
  'serverFull',
  'slowDown',
  'removed',
  'elsewhere',
  'left',
  'closed',
  'idle',
  'stopped',
  'badMessage',
  'tooLarge',
  'flood',
  'notHost',
  'illegalMove',
  'wrongClock',
] as const;

export type Reason = (typeof REASONS)[number];

/** A board's index, its time and its new moves. Once its game is over, the time of the end follows. */
const updateSchema = v.tupleWithRest([count, count, v.array(entrySchema)], count);

export type Update = v.InferOutput<typeof updateSchema>;

/** The round's time, which is negative during the countdown. */
const roundTime = v.pipe(v.number(), v.safeInteger());

const roundHead = {
  id: count,
  game: gameIdSchema,
  deal: v.unknown(),
  /** The player of each board. */
  players: v.array(count),
};

/** A whole round, for a replay. */
export const recordingSchema = v.object({
  ...roundHead,
  time: count,
  boards: v.array(updateSchema),
});

const room = v.object({
  type: v.literal('room'),
  phase: v.picklist(['lobby', 'playing', 'results']),
  settings: settingsSchema,
  host: count,
  players: v.array(v.object({ ...playerSchema.entries, isConnected: v.boolean() })),
});

const round = v.object({ type: v.literal('round'), ...roundHead, time: roundTime });

/** What has happened in the round since the last frame, or since what a returning client has. */
const frame = v.object({
  type: v.literal('frame'),
  round: count,
  time: roundTime,
  boards: v.array(updateSchema),
  orders: v.array(v.tuple([count, v.unknown()])),
});

export const serverMessageSchema = v.variant('type', [
  frame,
  room,
  round,
  v.object({ type: v.literal('series'), series: seriesSchema }),
  // It comes after all that a returning client lacks.
  v.object({ type: v.literal('welcome'), you: count }),
  v.object({ type: v.literal('replay'), series: v.string(), recording: recordingSchema }),
  v.object({ type: v.literal('noMoreComputers') }),
  v.object({ type: v.literal('bye'), reason: v.picklist(REASONS) }),
]);

export type Recording = v.InferOutput<typeof recordingSchema>;
export type RoundHead = Omit<Recording, 'boards'>;
export type RoomView = v.InferOutput<typeof room>;
export type Frame = v.InferOutput<typeof frame>;
export type ServerMessage = v.InferOutput<typeof serverMessageSchema>;

/** A page asks for this file to find out whether its site has a server. */
export const SERVER_FILE = 'rooms.json';

/** `addresses` are those that other devices can use. Only a page on the server's own machine is told them. */
export const serverInfoSchema = v.object({ version: count, addresses: v.array(v.string()) });
