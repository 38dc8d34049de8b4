import { io, type ManagerOptions } from 'socket.io-client';
import type { Connect } from './room-client';

/** A connection that has not opened after this many milliseconds is tried anew. */
const PATIENCE = 6000;

/**
 * Connects to the server of the site at this address. It begins with long polling, which any proxy lets through, and
 * changes to a WebSocket if one gets through too.
 */
export const socketsTo =
  (site: string, options: Partial<ManagerOptions> = {}): Connect =>
  (code, listener) => {
    const { origin, pathname } = new URL('socket.io/', site);
    const socket = io(origin, {
      path: pathname,
      // A proxy picks the server by this.
      query: { room: code },
      forceNew: true,
      // The client reconnects by itself, because it must greet the room again and send what was lost.
      reconnection: false,
      timeout: PATIENCE,
      ...options,
    });
    socket.on('connect', () => listener.onOpen());
    socket.on('message', (data: unknown) => listener.onMessage(data));
    for (const event of ['disconnect', 'connect_error']) socket.on(event, () => listener.onLost());
    return {
      send: (message) => void socket.send(message),
      close: () => void socket.off().disconnect(),
    };
  };
