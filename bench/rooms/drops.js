// A room for each game, behind a network that is slow and keeps failing.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Random } from '../../src/core/random';
import { socketsTo } from '../../src/rooms/client/socket';
import { ROOM_GAME_IDS } from '../../src/rooms/protocol/room-game';
import { rowsOf } from '../../src/rooms/protocol/series';
import { badNetwork } from '../../src/testing/rooms/bad-network.js';
import { nodeClock } from '../../src/cli/bots/node-clock';
import { enter, until } from '../../src/testing/rooms/crowd.js';
import { playScripted, verdictOf } from '../../src/testing/rooms/scripted-player.js';
import { times } from '../report.js';
import { countMoves, startServer } from './helpers.js';

const PLAYERS_A_ROOM = 6;

export async function playWithDrops({ delay, drops, seconds }) {
  const server = await startServer();
  const random = Random.seeded('drops');
  const networks = await Promise.all(
    times(ROOM_GAME_IDS.length * PLAYERS_A_ROOM, () => badNetwork(server.port, delay)),
  );
  const connectOf = (index) =>
    socketsTo(networks[index].site, index % 2 ? { transports: ['polling'] } : {});
  const rooms = await Promise.all(
    ROOM_GAME_IDS.map(async (choice, room) => {
      const first = room * PLAYERS_A_ROOM;
      const host = await enter(server.site, { connect: connectOf(first) });
      const join = (seat) =>
        enter(server.site, { code: host.code, connect: connectOf(first + 1 + seat) });
      host.command({ type: 'settings', changes: { choice } });
      return [host, ...(await Promise.all(times(PLAYERS_A_ROOM - 1, join)))];
    }),
  );
  const all = rooms.flat();
  for (const [host] of rooms) host.command({ type: 'start' });
  await until(() => all.every(({ room }) => room.value.phase === 'playing'));
  await server.ask('skipCountdown');
  const stops = all.map((client, seed) => playScripted(client, nodeClock, { seed }));
  const isIn = ({ status }) => status.value === 'in';
  for (let dropped = 0; dropped < drops; dropped++) {
    await sleep((1000 * seconds) / drops);
    await until(() => all.some(isIn));
    const client = random.pick(all.filter(isIn));
    networks[all.indexOf(client)].cut();
    await until(() => !isIn(client), 300).catch(() => dropped--);
  }
  stops.forEach((stop) => stop());
  const isSettled = (client) => client.room.value.phase !== 'playing' || !client.unconfirmed;
  await until(() => all.every(isIn) && all.every(isSettled));
  for (const [host] of rooms) host.command({ type: 'endRound', round: 1 });
  await until(() => all.every(({ room }) => room.value.phase === 'results'));

  const total = { devices: all.length, agreeing: 0, made: 0, wrong: 0 };
  for (const clients of rooms) {
    const verdict = await server.ask('verdict', clients[0].code);
    for (const client of clients) {
      const { boards, standings } = verdictOf(client);
      const own = [boards, rowsOf(standings), client.series.value.rounds[0].rows];
      total.agreeing += isDeepStrictEqual(own, [verdict.boards, verdict.rows, verdict.rows]);
    }
    const games = clients.map(({ round }) => round.value.own.game);
    const logs = games.map(({ moves, setup }) => ({ moves, board: setup.index }));
    const { made, wrong } = countMoves(logs, () => verdict);
    Object.assign(total, { made: total.made + made, wrong: total.wrong + wrong });
  }
  for (const each of [...all, ...networks]) each.close();
  server.stop();
  return total;
}
