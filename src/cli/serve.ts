import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import compression from 'compression';
import sirv, { type RequestHandler } from 'sirv';
import { say } from '../core/phrase';
import { Refusal } from '../core/refusal';
import { integerFlag, type Command } from './command';

const HOST = '127.0.0.1';
/** Browsers keep games by address, so the usual port never changes, and none is tried in its place. */
const USUAL_PORT = 8080;

// Its types ask for Express, of which it uses nothing.
const compress = compression() as unknown as RequestHandler;

export const serve: Command = {
  help: say('command.serveHelp'),
  flags: ['port'],
  run({ flags, translate }) {
    const port = flags.port ? integerFlag('port', flags.port, { min: 0, max: 65_535 }) : USUAL_PORT;
    // Outside its dev mode, sirv answers only for the files that it listed at the start.
    const site = sirv(resolve(__dirname, '../web'), {
      etag: true,
      setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
    });
    const server = createServer((request, response) =>
      compress(request, response, () => site(request, response)),
    );
    return new Promise((done, fail) => {
      server.on('error', ({ code = '' }: NodeJS.ErrnoException) =>
        fail(new Refusal(say('command.cannotListen', { port: String(port), code }))),
      );
      server.listen(port, HOST, () => {
        const { port: taken } = server.address() as AddressInfo;
        console.log(translate(say('command.serving', { address: `http://${HOST}:${taken}/` })));
      });
      process.once('SIGINT', () => {
        server.close();
        server.closeAllConnections();
        done(0);
      });
    });
  },
};
