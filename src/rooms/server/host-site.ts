import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '../../core/sharing/links';
import { ROOM_VERSION } from '../protocol/limits';
import { SERVER_FILE } from '../protocol/server-messages';
import { addressesOf } from './addresses';
import { serveRooms, type RoomServerOptions } from './serve-rooms';

const isFromThisMachine = ({ socket }: IncomingMessage) =>
  socket.remoteAddress === '::1' || isLoopback(socket.remoteAddress?.replace('::ffff:', '') ?? '');

/** An HTTP server for a site and its rooms. It is not listening yet. */
export function hostSite(site: RequestListener, options: RoomServerOptions) {
  const addresses = () => addressesOf(http.address() as AddressInfo, networkInterfaces());
  const http = createServer((request, response) => {
    if (request.url !== `/${SERVER_FILE}`) return site(request, response);
    // A teacher's page at "localhost" needs these for its QR code.
    const isTold = isFromThisMachine(request) && !options.isBehindProxy;
    response
      .writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' })
      .end(JSON.stringify({ version: ROOM_VERSION, addresses: isTold ? addresses() : [] }));
  });
  return { http, addresses, ...serveRooms(http, options) };
}
