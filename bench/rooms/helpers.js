import { fork } from 'node:child_process';
import { once } from 'node:events';
import { OPPONENTS } from '../../src/games/tetris/rules/computer/opponents';
import { wellComputer } from '../../src/games/tetris/rules/room/referees';
import { bundleSource } from '../../scripts/run-source.js';
import { enter, until } from '../../src/testing/rooms/crowd.js';
import { times } from '../report.js';

const script = await bundleSource('bench/rooms/server-process.js');

export async function startServer(kind = 'arcade') {
  const child = fork(script, [kind]);
  const [port] = await once(child, 'message');
  async function ask(name, value) {
    child.send([name, value]);
    return (await once(child, 'message'))[0];
  }
  return { port, site: `http://127.0.0.1:${port}/`, ask, stop: () => child.disconnect() };
}

/** Opens a room with so many players, its host among them. `optionsOf` gives each one's options for `enter`. */
export async function fillRoom(site, size, settings, optionsOf = () => ({})) {
  const host = await enter(site, optionsOf(0));
  const guests = await Promise.all(
    times(size - 1, (index) => enter(site, { code: host.code, ...optionsOf(index + 1) })),
  );
  host.command({ type: 'settings', changes: settings });
  return [host, ...guests];
}

export async function startRooms(server, rooms) {
  for (const [host] of rooms) host.command({ type: 'start' });
  const all = rooms.flat();
  await until(() => all.every(({ room }) => room.value.phase === 'playing'));
  await server.ask('skipCountdown');
  await until(() => all.every(({ round }) => round.value.isOpen.value));
}

/** Counts the moves that a room's players have made, and those among them that the server does not hold as made. */
export function countMoves(clients, verdict) {
  const counts = clients.map(({ round }) => {
    const { moves, setup } = round.value.own.game;
    const held = verdict.moves[setup.index];
    const isHeld = (move, index) => JSON.stringify(move) === JSON.stringify(held[index]);
    const wrong = Math.max(moves.length, held.length) - moves.filter(isHeld).length;
    return { made: moves.length, wrong };
  });
  const sum = (name) => counts.reduce((total, count) => total + count[name], 0);
  return { made: sum('made'), wrong: sum('wrong') };
}

/** Players who place about two pieces a second, as practised ones do. */
export const quickHands = (game, random) =>
  game.startsWith('tetris')
    ? wellComputer({ ...OPPONENTS.hare, thinkingTime: 200, keyTime: 70 }, random)
    : undefined;
