// Real clients on real sockets, for the tests of the server, the browser tests and the benchmark.
import { randomInt } from 'node:crypto';
import { nodeClock } from '../../cli/bots/node-clock';
import { RoomClient } from '../../rooms/client/room-client';
import { socketsTo } from '../../rooms/client/socket';
import { newCode, newSecret } from '../../rooms/protocol/codes';

const word = () => randomInt(2 ** 32);

/** Resolves once something holds. It rejects after so many milliseconds, so that no run goes on for ever. */
export async function until(holds, patience = 30_000) {
  for (const end = performance.now() + patience; !holds();) {
    if (performance.now() > end) throw new Error(`It never came true: ${holds}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** Joins the room with this code, or opens one if there is none. `connect` may replace the usual socket. */
export async function enter(site, { code, name = '', face = 0, clock = nodeClock, connect } = {}) {
  const intent = code ? 'join' : 'open';
  const visitor = { code: code ?? newCode(word), secret: newSecret(word), intent, name, face };
  const client = new RoomClient(clock, connect ?? socketsTo(site), visitor);
  await until(() => client.status.value !== 'connecting').catch((error) => {
    client.close();
    throw error;
  });
  return client;
}
