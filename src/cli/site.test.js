import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { BIN, it } from '../testing/command';
import { siteIn } from './site';

async function ask(port, path, headers) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  return [response.statusCode, await text(response)];
}

/** Runs `visit` with the port of a server for the test's folder. */
async function serving(folder, visit) {
  const server = createServer(siteIn(folder.path('.'))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await visit(server.address().port, server);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

it('serves the site, compressed, and nothing outside it', async () => {
  const child = spawn(process.execPath, [BIN, '--port', '0']);
  try {
    const [, port] = /127\.0\.0\.1:(\d+)/.exec(await once(child.stdout, 'data'));
    const statuses = {
      '/': 200,
      '/icon.svg': 200,
      '/../cli/recess-arcade.cjs': 404,
      '/%2e%2e/%2e%2e/package.json': 404,
      '/%': 404,
      '/%00': 404,
      '//': expect.any(Number),
    };
    for (const [path, status] of Object.entries(statuses))
      expect((await ask(port, path))[0], path).toEqual(status);
    const phaser = readdirSync('dist/web').find((file) => file.startsWith('phaser.'));
    const response = await fetch(`http://127.0.0.1:${port}/${phaser}`);
    expect(response.headers.get('content-encoding')).toMatch(/gzip|br/);
    expect(await response.text()).toBe(readFileSync(`dist/web/${phaser}`, 'utf8'));
  } finally {
    child.kill();
  }
});

it('answers a plain range with its bytes, and any other with the whole file', ({ folder }) =>
  serving(folder, async (port) => {
    folder.write('a.txt', '0123456789');
    const answerTo = (range) => ask(port, '/a.txt', { range: `bytes=${range}` });
    expect(await Promise.all(['2-4', '7-', '8-99', '10-'].map(answerTo))).toEqual([
      [206, '234'],
      [206, '789'],
      [206, '89'],
      [416, ''],
    ]);
    for (const range of ['9-2', '0-0', '-5', '1-2,4-5', 'x', `1-${'9'.repeat(30)}`])
      expect(await answerTo(range), range).toEqual([200, '0123456789']);
  }));

it('outlives a file that is changed or removed, even in the middle of a request', ({ folder }) =>
  serving(folder, async (port, server) => {
    folder.write('board', 'shorter');
    rmSync(folder.path('labirent.txt'));
    expect(await ask(port, '/labirent.txt')).toEqual([404, '']);
    // The file is found, and gone before it is opened.
    server.prependOnceListener('request', (_, response) => {
      const { writeHead } = response;
      response.writeHead = (...head) => {
        rmSync(folder.path('footer.txt'));
        return writeHead.apply(response, head);
      };
    });
    await expect(ask(port, '/footer.txt')).rejects.toThrow('socket hang up');
    expect(await ask(port, '/board')).toEqual([200, 'shorter']);
  }));
