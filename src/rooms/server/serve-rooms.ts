import { randomInt } from 'node:crypto';
import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { range } from '../../core/geometry';
import { Random } from '../../core/random';
import { LIMITS, RATES, TIMES } from '../protocol/limits';
import { Hub } from '../room/hub';
import type { Connection } from '../room/network';
import { RateLimiter } from '../room/rate-limiter';

export interface RoomServerOptions {
  /** A proxy stands before the server, and names each client in `X-Real-IP`. */
  isBehindProxy?: boolean;
  /** Called for a bug. The server plays on without the client or the room that met it. */
  onFault: (error: unknown) => void;
  /** A steady clock in milliseconds. Tests move it on, to skip a countdown. */
  now?: () => number;
}

/** A connection that has been silent for both of these times together is taken for lost. */
const PING = { pingInterval: 3000, pingTimeout: 5000 };
/** The milliseconds that a closing connection has to fetch its last message, which takes a request with long polling. */
const LAST_WORD = 500;

const closeSoon = (line: Socket['conn']) => setTimeout(() => line.close(true), LAST_WORD).unref();

/**
 * Whether a request may come from a page of this site. A browser names the page's origin whenever that is another one,
 * except in a request for a script, which Socket.IO would answer for `j`. Other programs name none, and may connect.
 */
function isOwnOrigin({ headers, url = '' }: IncomingMessage): boolean {
  if (new URLSearchParams(url.split('?').at(1)).has('j')) return false;
  const { origin, host } = headers;
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host);
}

/** Adds rooms to an HTTP server. `stop` tells everyone, and then closes that server. */
export function serveRooms(http: HttpServer, options: RoomServerOptions) {
  const { isBehindProxy, onFault, now = () => performance.now() } = options;
  const io = new Server(http, {
    ...PING,
    serveClient: false,
    connectTimeout: TIMES.hello,
    // Past this, Socket.IO cuts the connection at once. Up to it, the client can still be told the reason.
    maxHttpBufferSize: 4 * LIMITS.messageBytes,
    allowRequest: (request, answer) =>
      answer(null, isOwnOrigin(request) && io.engine.clientsCount < 2 * LIMITS.connections),
  });
  const hub = new Hub({
    now: () => Math.floor(now()),
    date: () => Date.now(),
    freshRandom: () => Random.restored(range(4).map(() => randomInt(1, 2 ** 31))),
    broadcast: (code, message) => void io.to(code).emit('message', message),
  });

  function connectionOf(socket: Socket): Connection {
    const { address, headers } = socket.handshake;
    return {
      address: String((isBehindProxy && headers['x-real-ip']) || address),
      send: (message) => void socket.send(message),
      subscribe: (code) => void socket.join(code),
      close: () => void socket.disconnect(),
    };
  }

  io.on('connection', (socket) => {
    const connection = connectionOf(socket);
    // This listener comes before the one that parses the message.
    socket.conn.prependListener('data', (data: string | Buffer) => {
      if (Buffer.byteLength(data) > LIMITS.messageBytes) hub.drop(connection, 'tooLarge');
    });
    socket.onAny((event: unknown, data: unknown) => {
      try {
        hub.receive(connection, event === 'message' ? data : undefined);
      } catch (error) {
        hub.drop(connection, 'badMessage');
        onFault(error);
      }
    });
    socket.on('disconnect', () => {
      hub.disconnect(connection);
      closeSoon(socket.conn);
    });
    hub.connect(connection);
  });

  // Socket.IO answers some packets itself, and the hub never counts those.
  io.engine.on('connection', (line: Socket['conn']) => {
    const packets = new RateLimiter(RATES.packets);
    let isFlooding = false;
    line.on('packet', () => {
      if (isFlooding || packets.take(now())) return;
      isFlooding = true;
      closeSoon(line);
    });
  });

  const timer = setInterval(() => hub.tick(onFault), TIMES.tick);
  return {
    hub,
    async stop(): Promise<void> {
      clearInterval(timer);
      hub.stop();
      await new Promise((resolve) => setTimeout(resolve, LAST_WORD));
      const closing = io.close();
      http.closeAllConnections();
      await closing;
    },
  };
}
