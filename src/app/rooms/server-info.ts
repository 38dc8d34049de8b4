import * as v from 'valibot';
import { isLoopback } from '../../core/sharing/links';
import { SERVER_FILE, serverInfoSchema } from '../../rooms/protocol/server-messages';
import { roomLink, siteAddress } from '../route';

export type ServerInfo = v.InferOutput<typeof serverInfoSchema>;

/** Resolves to undefined on a plain static host, and where nothing answers. */
export async function findServer(): Promise<ServerInfo | undefined> {
  try {
    const response = await fetch(SERVER_FILE, { signal: AbortSignal.timeout(5000) });
    return v.parse(serverInfoSchema, await response.json());
  } catch {
    return undefined;
  }
}

/** The links that lead other devices to a room. A page at "localhost" gives the server's addresses on the network. */
export function linksTo(code: string, server?: ServerInfo): string[] {
  const isOnServer = isLoopback(location.hostname) && server?.addresses.length;
  return (isOnServer ? server.addresses : [siteAddress()]).map((site) => site + roomLink(code));
}
