// The server on real sockets, on loopback.
import { once } from 'node:events';
import { io } from 'socket.io-client';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { range } from '../core/geometry';
import { badNetwork } from '../testing/rooms/bad-network';
import { enter, until } from '../testing/rooms/crowd';
import { socketsTo } from './client/socket';
import { LIMITS, RATES, ROOM_VERSION, TIMES } from './protocol/limits';
import { addressesOf } from './server/addresses';
import { hostSite } from './server/host-site';

let server, site, port, skipped, faults, open;

async function start(options) {
  const onFault = (error) => faults.push(error);
  const now = () => performance.now() + skipped;
  server = hostSite((_, response) => response.end('page'), { now, onFault, ...options });
  await once(server.http.listen(0, '127.0.0.1'), 'listening');
  ({ port } = server.http.address());
  site = `http://127.0.0.1:${port}/`;
}

beforeEach(() => {
  skipped = 0;
  faults = [];
  open = [];
});

afterEach(async () => {
  for (const each of open) each.close();
  await server?.stop();
  server = undefined;
  expect(faults).toEqual([]);
});

const closedLater = (each) => open[open.push(each) - 1];
const client = async (options) => closedLater(await enter(site, options));

/** Resolves to a bare socket once it has connected or failed to. Its `reason` is that of the server's farewell. */
async function bare(options) {
  const socket = closedLater(io(site, { forceNew: true, reconnection: false, ...options }));
  socket.on('message', ({ reason }) => (socket.reason ??= reason));
  await new Promise((resolve) => socket.on('connect', resolve).on('connect_error', resolve));
  return socket;
}

it.each(['polling', 'websocket'])(
  'plays through a cut connection, and says when it stops, by %s',
  async (transport) => {
    await start();
    const network = closedLater(await badNetwork(port, 10));
    const host = await client();
    const guest = await client({
      code: host.code,
      connect: socketsTo(network.site, { transports: [transport] }),
    });
    host.command({ type: 'settings', changes: { choice: 'tetris-sprint' } });
    host.command({ type: 'start' });
    await until(() => guest.round.value);
    skipped += TIMES.countdown;
    await until(() => guest.round.value.isOpen.value);
    const { own } = guest.round.value;
    own.move([6, 1]);
    guest.sendMoves();
    network.cut();
    own.move([6, 1]);
    // Long polling has no connection to cut between two requests.
    await until(() => {
      network.cut();
      return guest.status.value === 'reconnecting';
    });
    await until(() => !guest.unconfirmed);
    const seen = host.round.value.boards[own.game.setup.index];
    await until(() => seen.entries.length >= 2);
    expect(seen.at().state.piecesPlaced).toBe(2);
    await server.stop();
    server = undefined;
    expect([host.status.value, guest.status.value]).toEqual(['stopped', 'stopped']);
  },
);

it('lets no page of another origin connect', async () => {
  await start();
  for (const transport of ['polling', 'websocket']) {
    const origins = [
      site.slice(0, -1),
      'http://other.test',
      `http://127.0.0.1:${port + 1}`,
      'null',
    ];
    const sockets = await Promise.all(
      origins.map((origin) => bare({ transports: [transport], extraHeaders: { origin } })),
    );
    expect(sockets.map(({ connected }) => connected)).toEqual([true, false, false, false]);
  }
  expect((await fetch(`${site}socket.io/?EIO=4&transport=polling&j=0`)).status).toBe(403);
});

it('drops a client for a message that is too large, of another kind, or one of a flood', async () => {
  await start();
  const host = await client();
  const hello = {
    type: 'hello',
    version: ROOM_VERSION,
    code: host.code,
    intent: 'join',
    name: '',
    face: 0,
  };
  const moves = { type: 'moves', round: 0, first: 0, moves: [], time: 0 };
  const misdeeds = [
    ['tooLarge', (socket) => socket.send('x'.repeat(LIMITS.messageBytes))],
    ['badMessage', (socket) => socket.emit('rooms')],
    ['badMessage', (socket) => socket.send(Buffer.from('bytes'))],
    ['flood', (socket) => range(2000).forEach(() => socket.send(moves))],
  ];
  for (const transport of ['polling', 'websocket'])
    for (const [index, [reason, misdeed]] of misdeeds.entries()) {
      const socket = await bare({ transports: [transport] });
      socket.send({ ...hello, secret: String(index).repeat(32) });
      misdeed(socket);
      await until(() => !socket.connected);
      expect(socket.reason).toBe(reason);
    }
  const huge = await bare({ transports: ['websocket'] });
  huge.send('x'.repeat(2_000_000));
  const chatter = await bare({ transports: ['websocket'] });
  range(2000).forEach(() => chatter.io.engine.write('0/nowhere,'));
  await until(() => !huge.connected && !chatter.connected, 5000);
  expect(host.status.value).toBe('in');
});

it.each([
  [false, 'slowDown'],
  [true, 'noRoom'],
])('believes X-Real-IP only behind a proxy (%s)', async (isBehindProxy, last) => {
  await start({ isBehindProxy, now: () => 0 });
  const guesses = range(RATES.guesses.burst + 1).map(async (index) => {
    const socket = await bare({
      transports: ['websocket'],
      extraHeaders: { 'x-real-ip': `10.0.0.${index}` },
    });
    socket.send({
      type: 'hello',
      version: ROOM_VERSION,
      code: 'XXXXX',
      secret: '0'.repeat(32),
      intent: 'join',
      name: '',
      face: 0,
    });
    await until(() => socket.reason);
    return socket.reason;
  });
  expect((await Promise.all(guesses)).sort().at(-1)).toBe(last);
  const info = await (await fetch(`${site}rooms.json`)).json();
  expect(info).toEqual({ version: ROOM_VERSION, addresses: isBehindProxy ? [] : [site] });
});

it('names the addresses that phones can use, with those of virtual networks last', () => {
  const card = (address, family = 'IPv4', internal = false) => ({ address, family, internal });
  const interfaces = {
    lo: [card('127.0.0.1', 'IPv4', true)],
    docker0: [card('172.17.0.1')],
    wlan0: [card('fe80::1', 'IPv6'), card('192.168.1.20')],
  };
  const on = (address, cards) => addressesOf({ address, port: 80 }, cards);
  expect(on('0.0.0.0', interfaces)).toEqual(['http://192.168.1.20:80/', 'http://172.17.0.1:80/']);
  expect(on('0.0.0.0', { lo: interfaces.lo })).toEqual(['http://127.0.0.1:80/']);
  expect(on('::1', interfaces)).toEqual(['http://[::1]:80/']);
});
