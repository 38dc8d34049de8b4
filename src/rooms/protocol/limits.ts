/** Raise this whenever a message or the rules of a room's game change. A page of another version is told to reload. */
export const ROOM_VERSION = 2;

/** What one server takes. `docs/formats.md` states these. */
export const LIMITS = {
  rooms: 200,
  /** A whole school may reach the server from one address, so the limits by address are generous. */
  roomsAnAddress: 50,
  connections: 4000,
  connectionsAnAddress: 2000,
  /** The host has a seat beside these. */
  players: 64,
  computersARoom: 31,
  computers: 250,
  messageBytes: 32_000,
  movesAMessage: 100,
};

/** A rate: so many at once, and then so many each second. */
export interface Rate {
  burst: number;
  perSecond: number;
}

export const RATES = {
  messages: { burst: 200, perSecond: 50 },
  /** All that comes over a connection, messages included. */
  packets: { burst: 400, perSecond: 100 },
  /** Wrong codes and new rooms, by address. */
  guesses: { burst: 60, perSecond: 1 },
  /** Newcomers to a room, and returns to one seat. Each may be answered with a whole round. */
  newcomers: { burst: 150, perSecond: 2 },
  returns: { burst: 30, perSecond: 1 },
  /** A board's moves, by the board's own time. */
  moves: { burst: 300, perSecond: 60 },
} satisfies Record<string, Rate>;

/** All in milliseconds. */
export const TIMES = {
  /** The server sends a room's moves in one batch this often. */
  tick: 50,
  /** The rules are shown for this long before a round. */
  countdown: 6000,
  /** A finish that reaches the server later than this after its stated time counts from its arrival, less this. */
  allowedDelay: 1000,
  /** After the time limit, the server waits at most this long for moves that are on their way. */
  lastMoves: 5000,
  /** A game with orders stands still once its player has heard nothing from the server for this long. */
  silence: 3000,
  /** A round does not wait for a player who has been gone for this long. */
  away: 30_000,
  /** A connection must name its room within this time. */
  hello: 10_000,
  /** A room is dropped when nobody has been connected for this long. */
  emptyRoom: 15 * 60_000,
  /** A room is dropped when nobody has done anything for this long. */
  idleRoom: 2 * 60 * 60_000,
};

/** Whether a board that has this many moves may take another at this time. */
export const hasMovesLeft = (moves: number, time: number) =>
  moves < RATES.moves.burst + (RATES.moves.perSecond * time) / 1000;
