// A process of players. They play in the arcade's rooms, and can then send the same messages through a bare relay.
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { socketsTo } from '../../src/rooms/client/socket';
import { nodeClock } from '../../src/cli/bots/node-clock';
import { enter, until } from '../../src/testing/rooms/crowd.js';
import { playScripted } from '../../src/testing/rooms/scripted-player.js';
import { percentile, times } from '../report.js';
import { answerWith } from './children.js';
import { lightPlayer } from './light-player.js';

/** The first milliseconds are not timed, because all the processes are still compiling their code. */
const WARM_UP = 2000;

const isTiming = process.argv.includes('timing');

/** Each has its `client`, its room's `code`, and once it plays, its `board` and the times at which it made its moves. */
const players = [];
/** Every message with moves or a time. */
const sent = [];
let delays = [];

/** Returns a listener that notes how long after their making the moves of this process's other players arrive. */
function timeArrivals(player) {
  const others = players.filter((other) => other !== player && other.code === player.code);
  const seen = new Map(others.map(({ board }) => [board, 0]));
  return ({ type, boards }) => {
    for (const [board, , moves] of type === 'frame' ? boards : []) {
      if (!seen.has(board)) continue;
      const { madeAt } = others.find((other) => other.board === board);
      const first = seen.get(board);
      seen.set(board, first + moves.length);
      delays.push(...moves.map((_, index) => performance.now() - madeAt[first + index]));
    }
  };
}

function takeDelays() {
  const taken = {
    p99: percentile(delays, 0.99),
    p50: percentile(delays, 0.5),
    timed: delays.length,
  };
  delays = [];
  return taken;
}

/** The crowd gets every frame, but keeps only its own boards. All the others would take gigabytes in one process. */
const kept = ({ board }, data) =>
  isTiming || data.type !== 'frame'
    ? data
    : { ...data, boards: data.boards.filter(([index]) => index === board) };

async function addPlayer(site, code) {
  const player = { madeAt: [] };
  const connect = (room, listener) => {
    const line = socketsTo(site)(room, {
      ...listener,
      onMessage: (data) => listener.onMessage(kept(player, data)),
    });
    const send = (message) => {
      if (message.type === 'moves') {
        const at = performance.now();
        const waits = message.moves.map((_, index) => at - player.madeAt[message.first + index]);
        sent.push({ player, message, at, waits });
      }
      line.send(message);
    };
    return { ...line, send };
  };
  const client = await enter(site, { code, connect });
  players.push(Object.assign(player, { client, code: client.code }));
  return client.code;
}

const clients = () => players.map(({ client }) => client);

answerWith({
  /** Resolves to the rooms' codes. Each room gets so many players, and one without a code is opened. */
  async join(site, rooms) {
    const joining = rooms.map(([code, count]) =>
      Promise.all(times(count, () => addPlayer(site, code))),
    );
    return (await Promise.all(joining)).map(([code]) => code);
  },
  start(games) {
    const hosts = clients().filter(({ isHost }) => isHost);
    hosts.forEach((host, room) => {
      const pieces = room % 2 ? 'dominoes' : 'tetrominoes';
      host.command({ type: 'settings', changes: { choice: games[room % games.length], pieces } });
      host.command({ type: 'start' });
    });
    return until(() => hosts.every(({ room }) => room.value.phase === 'playing'));
  },
  async play(seconds) {
    await until(() => clients().every(({ round }) => round.value?.isOpen.value));
    for (const player of players) {
      const { own } = player.client.round.value;
      player.board = own.game.setup.index;
      own.moved.listen(() => player.madeAt.push(performance.now()));
    }
    for (const player of isTiming ? players : []) player.client.heard.listen(timeArrivals(player));
    const stops = clients().map((client, seed) =>
      playScripted(client, nodeClock, {
        seed: seed + 1000 * isTiming,
        pace: 60,
        computerFor: lightPlayer,
      }),
    );
    await sleep(WARM_UP);
    takeDelays();
    await sleep(1000 * seconds - WARM_UP);
    stops.forEach((stop) => stop());
    const stillPlaying = clients().filter(({ round }) => !round.value.own.isOver).length;
    return { ...takeDelays(), stillPlaying, messages: sent.length };
  },
  /** A move that is still not confirmed after this wait is counted as lost. */
  settle: () => until(() => clients().every((client) => !client.unconfirmed), 5000).catch(() => {}),
  logs: () =>
    players.map(({ client, code, board }) => {
      const { moves } = client.round.value.own.game;
      return { code, board, moves, isIn: client.status.value === 'in' };
    }),
  async moveToRelay(site) {
    for (const player of players) {
      const { code: room, board } = player;
      player.client.close();
      player.client = undefined;
      player.madeAt = [];
      player.socket = io(site, {
        query: { room, board },
        forceNew: true,
        transports: ['websocket'],
      });
      if (isTiming) player.socket.on('message', timeArrivals(player));
    }
    await until(() => players.every(({ socket }) => socket.connected));
    takeDelays();
  },
  /** A move's wait for its message counts, as it does for the arcade. */
  async sendAgain(seconds) {
    setTimeout(takeDelays, WARM_UP);
    const offset = performance.now() - sent[0].at;
    for (const { player, message, at, waits } of sent) {
      if (at > sent[0].at + 1000 * seconds) break;
      if (at + offset > performance.now()) await sleep(at + offset - performance.now());
      player.madeAt.push(...waits.map((wait) => performance.now() - wait));
      player.socket.send(message);
    }
    return takeDelays();
  },
});
