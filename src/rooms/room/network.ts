import type { Random } from '../../core/random';
import type { Reason, ServerMessage } from '../protocol/server-messages';

/** The server's end of one client's connection. */
export interface Connection {
  address: string;
  send(message: ServerMessage): void;
  /** From now on it gets what is broadcast to this room. */
  subscribe(code: string): void;
  /** Ends the connection, after all that has been sent. */
  close(): void;
}

/** All that rooms get from outside. The server has one of these, and the tests a simulated one. */
export interface Network {
  /** A steady clock, in whole milliseconds. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  freshRandom(): Random;
  broadcast(code: string, message: ServerMessage): void;
}

export function dismiss(connection: Connection, reason: Reason): void {
  connection.send({ type: 'bye', reason });
  connection.close();
}
