import type { AddressInfo } from 'node:net';
import { say } from '../core/language/phrase';
import type { Command } from './command';
import { builtSite, listen, portOf, whenInterrupted } from './listening';
import { printLine } from './output';

const HOST = '127.0.0.1';

export const serve: Command = {
  help: say('command.serveHelp'),
  flags: ['port'],
  async run(call) {
    const port = portOf(call);
    const { createServer } = await import('node:http');
    const server = createServer(await builtSite());
    const interruption = whenInterrupted();
    await listen(server, port, HOST);
    const { port: taken } = server.address() as AddressInfo;
    printLine(call.translate(say('command.serving', { address: `http://${HOST}:${taken}/` })));
    await interruption;
    server.close();
    server.closeAllConnections();
    return 0;
  },
};
