import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { say } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import { integerFlag, type Command } from './command';
import { shownName } from './files';
import { printLine } from './output';

const HOST = '127.0.0.1';
/**
 * Browsers store games by address, port included. So the default port never changes, and no other is tried if it is
 * taken.
 */
const USUAL_PORT = 8080;

export const serve: Command = {
  help: say('command.serveHelp'),
  flags: ['port'],
  async run({ flags, translate }) {
    const port = flags.port ? integerFlag('port', flags.port, { min: 0, max: 65_535 }) : USUAL_PORT;
    // These load only here, so that every other command starts sooner.
    const { createServer } = await import('node:http');
    const { siteIn } = await import(/* webpackChunkName: "site" */ './site');
    const folder = resolve(__dirname, '../web');
    if (!existsSync(folder))
      throw new Refusal(
        say('command.cannotRead', { name: shownName(folder), cause: say('command.noSuchFile') }),
      );
    const server = createServer(siteIn(folder));
    return new Promise((done, fail) => {
      server.on('error', ({ code = '' }: NodeJS.ErrnoException) =>
        fail(new Refusal(say('command.cannotListen', { port: String(port), code }))),
      );
      server.listen(port, HOST, () => {
        const { port: taken } = server.address() as AddressInfo;
        printLine(translate(say('command.serving', { address: `http://${HOST}:${taken}/` })));
      });
      process.once('SIGINT', () => {
        server.close();
        server.closeAllConnections();
        done(0);
      });
    });
  },
};
