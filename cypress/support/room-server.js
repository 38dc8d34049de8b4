// The rooms of the browser tests: the real server, with scripted players on real sockets. `host.js` passes requests on.
import { once } from 'node:events';
import { breadthFirst } from '../../src/games/maze/rules/solving/breadth-first';
import { exitsOf, glide } from '../../src/games/maze/rules/walk/steering';
import { TIMES } from '../../src/rooms/protocol/limits';
import { hostSite } from '../../src/rooms/server/host-site';
import { nodeClock } from '../../src/cli/bots/node-clock';
import { enter } from '../../src/testing/rooms/crowd.js';
import { playScripted } from '../../src/testing/rooms/scripted-player.js';

const ARROWS = ['ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowLeft'];

/** The keys that lead a walker the shortest way to the end. */
function keysThrough({ maze, trail }) {
  const way = [...breadthFirst({ ...maze, start: trail.at(-1) })];
  const keys = [];
  for (let at = 0; at < way.length - 1;) {
    const exit = exitsOf(maze, way[at]).find(
      (each) => glide(maze, way[at], each)[0] === way[at + 1],
    );
    keys.push(ARROWS[exit]);
    at += glide(maze, way[at], exit).length;
  }
  return keys;
}

export async function startRoomServer(site) {
  let skipped = 0;
  const { http, hub, stop } = hostSite(site, {
    now: () => performance.now() + skipped,
    onFault: console.error,
    isBehindProxy: true,
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${http.address().port}/`;
  const clients = [];
  const stops = [];

  async function seat(options) {
    const client = await enter(address, options);
    stops.push(playScripted(client, nodeClock, { seed: clients.push(client) }));
    return client;
  }

  /** The server's copy of the game of the player with this name. */
  function gameOf(name) {
    const [{ round, seats }] = hub.rooms.values();
    const { id } = seats.all.find((each) => each.name === name);
    return round.boards[round.head.players.indexOf(id)].game;
  }

  const actions = {
    open: async () => (await seat({ name: 'Teacher' })).code,
    command: (command) => clients[0].command(command),
    join: async ({ code, names }) =>
      void (await Promise.all(names.map((name, face) => seat({ code, name, face })))),
    skipCountdown: () => (skipped += TIMES.countdown - 200),
    dateOfSeries: () => clients[0].series.value.date,
    movesOf: ({ name }) => gameOf(name).moves.map(({ move }) => move),
    keysThroughMaze: ({ name }) => keysThrough(gameOf(name).state),
    firstMine({ name }) {
      const { mines, width } = gameOf(name).state.board;
      return [mines.indexOf(1) % width, Math.floor(mines.indexOf(1) / width)];
    },
    async stop() {
      await stop();
      for (const each of stops) each();
      for (const client of clients) client.close();
    },
  };
  return { http, actions };
}
