// A whole school on one server, and then the same messages through a bare relay. One process cannot do the work of a
// thousand phones without falling behind. So three players of each room have a process of their own, and time the moves.
import { constants, setPriority } from 'node:os';
import { bundleSource } from '../../scripts/run-source.js';
import { times } from '../report.js';
import { startChild } from './children.js';
import { countMoves, startServer } from './helpers.js';

const PLAYERS = 1000;
const ROOMS = 32;
const sizeOf = (room) => Math.floor(PLAYERS / ROOMS) + Number(room < PLAYERS % ROOMS);

const script = await bundleSource('bench/rooms/players-process.js');

/** What `run` resolves to, with the share of a core that the server has taken meanwhile. */
async function withLoad(server, run) {
  const before = { ...(await server.ask('usage')), at: performance.now() };
  const [timed, crowd] = await run();
  const { user, system, megabytes } = await server.ask('usage');
  const cores =
    (user + system - before.user - before.system) / 1000 / (performance.now() - before.at);
  return { ...timed, crowd, cores, megabytes };
}

/** The server writes to a room's players in the order of their joining, so the timing ones join first, halfway and last. */
async function fillRooms(site, timing, crowd) {
  const codes = await timing.ask(
    'join',
    site,
    times(ROOMS, () => [undefined, 1]),
  );
  for (const half of [Math.floor, Math.ceil]) {
    await crowd.ask(
      'join',
      site,
      codes.map((code, room) => [code, half((sizeOf(room) - 3) / 2)]),
    );
    await timing.ask(
      'join',
      site,
      codes.map((code) => [code, 1]),
    );
  }
  return codes;
}

export async function playSchool(games, seconds, relaySeconds = 0) {
  const server = await startServer();
  const timing = await startChild(script, ['timing']);
  const crowd = await startChild(script, [], ['--max-semi-space-size=64']);
  setPriority(crowd.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  const both = (...question) => Promise.all([timing, crowd].map((child) => child.ask(...question)));

  const codes = await fillRooms(server.site, timing, crowd);
  await timing.ask('start', games);
  await server.ask('skipCountdown');
  const arcade = await withLoad(server, () => both('play', seconds));
  await both('settle');
  const logs = (await both('logs')).flat();
  const verdicts = new Map();
  for (const code of codes) verdicts.set(code, await server.ask('verdict', code));
  const school = {
    ...arcade,
    ...countMoves(logs, ({ code }) => verdicts.get(code)),
    players: logs.filter(({ isIn }) => isIn).length,
    messages: arcade.messages + arcade.crowd.messages,
    stillPlaying: arcade.stillPlaying + arcade.crowd.stillPlaying,
  };
  if (relaySeconds > 0) {
    const relay = await startServer('relay');
    await both('moveToRelay', relay.site);
    server.stop();
    school.relay = await withLoad(relay, () => both('sendAgain', relaySeconds));
    relay.stop();
  } else server.stop();
  for (const child of [timing, crowd]) child.stop();
  return school;
}
