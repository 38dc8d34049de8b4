import { isIP } from 'node:net';
import { say } from '../core/language/phrase';
import { excerpt, Refusal } from '../core/refusal';
import { isLoopback } from '../core/sharing/links';
import { collectGarbageSooner } from '../rooms/server/memory';
import type { Call, Command } from './command';
import { builtSite, listen, portOf, whenInterrupted } from './listening';
import { printLine } from './output';

/** A name would have to be looked up, and could stand for several addresses. */
function addressOf({ flags: { listen: address = '0.0.0.0' } }: Call): string {
  if (address === 'localhost') return '127.0.0.1';
  if (isIP(address)) return address;
  throw new Refusal(say('command.notAnAddress', { address: excerpt(address, 45) }));
}

/** Its blocks are the light squares. A terminal is told both colours, since a camera needs dark on light. */
async function qrCodeOf(link: string): Promise<string> {
  const { renderUnicodeCompact } = await import(/* webpackChunkName: "rooms" */ 'uqr');
  const code = renderUnicodeCompact(link, { border: 2 });
  return process.stdout.isTTY ? code.replace(/.+/g, '\x1b[97;40m$&\x1b[0m') : code;
}

export const host: Command = {
  help: say('command.hostHelp'),
  flags: ['port', 'listen'],
  switches: ['behind-proxy'],
  async run(call) {
    const { translate } = call;
    const port = portOf(call);
    const address = addressOf(call);
    const { hostSite } = await import(/* webpackChunkName: "rooms" */ '../rooms/server/host-site');
    collectGarbageSooner();
    const server = hostSite(await builtSite(), {
      isBehindProxy: 'behind-proxy' in call.flags,
      onFault: (error) => console.error(error),
    });
    const interruption = whenInterrupted();
    try {
      await listen(server.http, port, address);
      const sites = server.addresses();
      const isLocalOnly = isLoopback(new URL(sites[0]).hostname);
      const lines = [
        translate(say('command.serving', { address: sites[0] })),
        ...sites.slice(1).map((site) => translate(say('command.alsoAt', { address: site }))),
        translate(say(isLocalOnly ? 'command.onlyThisMachine' : 'command.howToJoin')),
        await qrCodeOf(`${sites[0]}#/room`),
      ];
      printLine(lines.join('\n'));
      await interruption;
    } finally {
      await server.stop();
    }
    return 0;
  },
};
