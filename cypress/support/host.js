// The static host of the browser tests. A request for `/host/STATE` puts it in another state.
// One for `/rooms/start` gives the site a server for rooms, until `/rooms/stop`.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import sirv from 'sirv';
import { runSource } from '../../scripts/run-source.js';

export const SUB_PATH = '/school/arcade';

const HTML = { 'content-type': 'text/html' };
const JSON_TYPE = { 'content-type': 'application/json' };

/** A file with a hash in its name never changes, so the browser may keep it, and its compiled code too. */
function keepHashedFiles(response, path) {
  if (/\.[0-9a-f]{8}\./.test(path)) response.setHeader('cache-control', 'max-age=3600, immutable');
}

const site = sirv('dist/web', { setHeaders: keepHashedFiles });
const axe = sirv('node_modules/axe-core');
const built = (file) => readFileSync(`dist/web/${file}`, 'utf8');

/** The files in which a new release differs, with their types. */
function nextRelease() {
  const page = ['text/html', built('index.html').replace('<body', '<body data-release="next"')];
  const worker = built('service-worker.js')
    .replace(/\b[0-9a-f]{32}\b/g, 'next')
    // An older tab's Tetris is then in that tab's own cache only.
    .replace(/tetris\.\w+\.js/, 'font-licence.txt');
  return { '/': page, '/index.html': page, '/service-worker.js': ['text/javascript', worker] };
}

export function createHost() {
  let state = 'up';
  let rooms;

  async function answerForRooms(action, body) {
    if (action === 'start') {
      const { startRoomServer } = await runSource('cypress/support/room-server.js');
      return void (rooms = await startRoomServer(site));
    }
    const answer = await rooms?.actions[action](body);
    if (action === 'stop') rooms = undefined;
    return answer;
  }

  function passToRooms(event, request, ...rest) {
    request.url = request.url.slice(SUB_PATH.length);
    rooms.http.emit(event, request, ...rest);
  }

  // Idle connections stay open: Cypress's proxy fails a request that meets one as it closes.
  const host = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    if (request.url.startsWith('/rooms/')) {
      const answer = await answerForRooms(request.url.slice(7), await json(request));
      return response.writeHead(200, JSON_TYPE).end(JSON.stringify({ answer }));
    }
    if (request.url.startsWith('/host/'))
      return response.writeHead(200, HTML).end((state = request.url.slice(6)));
    // The page's policy allows scripts from its own origin only.
    if (request.url === '/axe.min.js') return axe(request, response);
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    if (rooms) return passToRooms('request', request, response);
    if (state === 'down') return response.writeHead(503).end();
    request.url = request.url.slice(SUB_PATH.length);
    if (state === 'redirecting' && request.url.startsWith('/index.html'))
      return response.writeHead(308, { location: `${SUB_PATH}/` }).end();
    // Another project, which has no worker, or which answers every path with its page.
    if (state === 'replaced' && request.url !== '/') return response.writeHead(404).end();
    if (state.startsWith('replaced'))
      return response.writeHead(200, HTML).end('<h1 id="other">Other</h1>');
    const changed = state === 'updated' && nextRelease()[request.url.split('?')[0]];
    if (changed) response.writeHead(200, { 'content-type': changed[0] }).end(changed[1]);
    else site(request, response);
  });
  return host.on('upgrade', (request, socket, head) =>
    rooms ? passToRooms('upgrade', request, socket, head) : socket.destroy(),
  );
}
