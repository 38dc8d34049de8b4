// A whole school on one server, and then the same messages through a bare relay.
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { socketsTo } from '../../src/rooms/client/socket';
import { realClock, until } from '../../src/testing/rooms/crowd.js';
import { playScripted } from '../../src/testing/rooms/scripted-player.js';
import { percentile, times } from '../report.js';
import { countMoves, fillRoom, startRooms, startServer } from './helpers.js';

const PLAYERS = 1000;
const ROOMS = 32;
const sizeOf = (room) => Math.floor(PLAYERS / ROOMS) + Number(room < PLAYERS % ROOMS);

/** The server writes to a room's players one after another, so the first, the middle and the last one take the times. */
const timersOf = (players) => [0, players.length >> 1, players.length - 1].map((at) => players[at]);

/** Notes how long after its making each move of another board arrives. `madeAt` has each board's times. */
function timeArrivals(madeAt, own, delays) {
  const seen = madeAt.map(() => 0);
  return ({ type, boards }) => {
    const now = performance.now();
    for (const [board, , moves] of type === 'frame' ? boards : [])
      for (let left = moves.length; left > 0; left--) {
        const made = madeAt[board][seen[board]++];
        if (board !== own) delays.push(now - made);
      }
  };
}

/** The share of a core that the server and this process take during `run`. */
async function loadDuring(server, run) {
  const before = {
    server: await server.ask('usage'),
    own: process.cpuUsage(),
    at: performance.now(),
  };
  await run();
  const after = await server.ask('usage');
  const cores = (end, start) =>
    (end.user + end.system - start.user - start.system) / 1000 / (performance.now() - before.at);
  return {
    cores: cores(after, before.server),
    clientCores: cores(process.cpuUsage(), before.own),
    megabytes: after.megabytes,
  };
}

export async function playSchool(games, seconds) {
  const server = await startServer();
  /** Every message with moves or a time, and when its moves were made. */
  const sent = [];
  const rooms = [];
  for (const room of times(ROOMS, (index) => index)) {
    const settings = {
      choice: games[room % games.length],
      pieces: room % 2 ? 'dominoes' : 'tetrominoes',
    };
    const recording = (seat) => (code, listener) => {
      const line = socketsTo(server.site)(code, listener);
      const send = (message) => {
        if (message.type === 'moves') sent.push({ room, seat, message, at: performance.now() });
        line.send(message);
      };
      return { ...line, send };
    };
    rooms.push(
      await fillRoom(server.site, sizeOf(room), settings, (seat) => ({ connect: recording(seat) })),
    );
  }
  await startRooms(server, rooms);

  const delays = [];
  const boardOf = (client) => client.round.value.own.game.setup.index;
  const madeAt = rooms.map((clients) => {
    const made = clients[0].round.value.boards.map(() => []);
    for (const client of clients)
      client.round.value.own.moved.listen(() => made[boardOf(client)].push(performance.now()));
    for (const client of timersOf(clients))
      client.heard.listen(timeArrivals(made, boardOf(client), delays));
    return made;
  });
  const stops = rooms
    .flat()
    .map((client, seed) => playScripted(client, realClock, { seed, pace: 60 }));
  const load = await loadDuring(server, () => sleep(1000 * seconds));
  stops.forEach((stop) => stop());
  const stillPlaying = rooms.flat().filter(({ round }) => !round.value.own.isOver).length;
  await until(
    () => rooms.flat().every((client) => !client.unconfirmed || client.status.value !== 'in'),
    5000,
  ).catch(() => {});

  const total = { made: 0, wrong: 0 };
  for (const clients of rooms) {
    const { made, wrong } = countMoves(clients, await server.ask('verdict', clients[0].code));
    Object.assign(total, { made: total.made + made, wrong: total.wrong + wrong });
  }
  const dropped = rooms.flat().filter(({ status }) => status.value !== 'in').length;
  const messages = sent.map((each) => {
    const board = boardOf(rooms[each.room][each.seat]);
    const { first, moves } = each.message;
    const waits = moves.map((_, index) => each.at - madeAt[each.room][board][first + index]);
    return { ...each, waits };
  });
  for (const client of rooms.flat()) client.close();
  server.stop();
  return {
    ...load,
    ...total,
    dropped,
    stillPlaying,
    messages,
    p99: percentile(delays, 0.99),
    p50: percentile(delays, 0.5),
  };
}

/** Sends the same messages at the same times. A move's wait for its message counts, as it does for the arcade. */
export async function relaySchool(messages) {
  const server = await startServer('relay');
  const delays = [];
  const rooms = [];
  for (const room of times(ROOMS, (index) => index)) {
    const sockets = times(sizeOf(room), (board) =>
      io(server.site, { query: { room, board }, forceNew: true }),
    );
    const madeAt = sockets.map(() => []);
    for (const socket of timersOf(sockets))
      socket.on('message', timeArrivals(madeAt, sockets.indexOf(socket), delays));
    await until(() => sockets.every(({ connected }) => connected));
    rooms.push({ sockets, madeAt });
  }
  const all = rooms.flatMap(({ sockets }) => sockets);
  await until(() => all.every((socket) => socket.io.engine.transport.name === 'websocket'));
  const load = await loadDuring(server, async () => {
    const offset = performance.now() - messages[0].at;
    for (const { room, seat, message, at, waits } of messages) {
      if (at + offset > performance.now()) await sleep(at + offset - performance.now());
      rooms[room].madeAt[seat].push(...waits.map((wait) => performance.now() - wait));
      rooms[room].sockets[seat].send(message);
    }
  });
  await sleep(300);
  for (const socket of all) socket.disconnect();
  server.stop();
  return { ...load, p99: percentile(delays, 0.99), p50: percentile(delays, 0.5) };
}
