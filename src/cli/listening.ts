// What the two commands that serve the arcade share.
import { existsSync } from 'node:fs';
import type { RequestListener, Server } from 'node:http';
import { resolve } from 'node:path';
import { say } from '../core/language/phrase';
import { excerpt, Refusal } from '../core/refusal';
import { integerFlag, type Call } from './command';
import { shownName } from './files';

/**
 * Browsers store games by address, port included. So the default port never changes, and no other is tried if it is
 * taken.
 */
const USUAL_PORT = 8080;

export const portOf = ({ flags }: Call) =>
  flags.port ? integerFlag('port', flags.port, { min: 0, max: 65_535 }) : USUAL_PORT;

/** Its code loads only here, so that every other command starts sooner. */
export async function builtSite(): Promise<RequestListener> {
  const { siteIn } = await import(/* webpackChunkName: "site" */ './site');
  const folder = resolve(__dirname, '../web');
  if (existsSync(folder)) return siteIn(folder);
  throw new Refusal(
    say('command.cannotRead', { name: shownName(folder), cause: say('command.noSuchFile') }),
  );
}

export function listen(server: Server, port: number, address: string): Promise<void> {
  return new Promise((done, fail) => {
    server.on('error', ({ code = '' }: NodeJS.ErrnoException) => {
      const text = ['EADDRINUSE', 'EACCES'].includes(code)
        ? say('command.cannotListen', { port: String(port), code })
        : say('command.notOwnAddress', { address: excerpt(address, 45), code });
      fail(new Refusal(text));
    });
    server.listen(port, address, done);
  });
}

/** Resolves when the user presses Ctrl-C, closes the terminal, or the system ends the command. */
export const whenInterrupted = () =>
  new Promise((done) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, done);
  });
