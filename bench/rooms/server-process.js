// The server of the benchmark, in a process of its own: the arcade's, or a bare relay.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { Server } from 'socket.io';
import { ROOM_GAMES } from '../../src/rooms/protocol/games';
import { TIMES } from '../../src/rooms/protocol/limits';
import { hostSite } from '../../src/rooms/server/host-site';
import { collectGarbageSooner } from '../../src/rooms/server/memory';
import { fingerprintOf } from '../../src/testing/rooms/scripted-player.js';
import { answerWith } from './children.js';

/** It checks nothing and plays nothing. It only passes each room's messages on, in batches as the arcade does. */
function bareRelay() {
  const http = createServer();
  const io = new Server(http, { serveClient: false });
  const batches = new Map();
  io.on('connection', (socket) => {
    const { room, board } = socket.handshake.query;
    socket.join(room);
    socket.on('message', ({ time, moves }) => {
      if (!batches.has(room)) batches.set(room, []);
      batches.get(room).push([Number(board), time, moves]);
    });
  });
  setInterval(() => {
    for (const [room, boards] of batches) io.to(room).emit('message', { type: 'frame', boards });
    batches.clear();
  }, TIMES.tick);
  return { http };
}

collectGarbageSooner();
let skipped = 0;
const now = () => performance.now() + skipped;
const onFault = (error) => {
  throw error;
};
const { http, hub } = process.argv.includes('relay')
  ? bareRelay()
  : hostSite(sirv('dist/web'), { now, onFault });

await once(http.listen(0, '127.0.0.1'), 'listening');
answerWith({
  port: () => http.address().port,
  skipCountdown: () => (skipped += TIMES.countdown - 500),
  verdict(code) {
    const { round } = hub.rooms.get(code);
    const games = round.boards.map(({ game }) => game);
    const boards = fingerprintOf(ROOM_GAMES[round.head.game].rules, games);
    return { boards, rows: round.rows(), moves: games.map(({ moves }) => moves) };
  },
});
