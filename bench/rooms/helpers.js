import { OPPONENTS } from '../../src/games/tetris/rules/computer/opponents';
import { wellComputer } from '../../src/games/tetris/rules/room/referees';
import { bundleSource } from '../../scripts/run-source.js';
import { startChild } from './children.js';

const script = await bundleSource('bench/rooms/server-process.js');

export async function startServer(kind = 'arcade') {
  const child = await startChild(script, [kind]);
  const port = await child.ask('port');
  return { ...child, port, site: `http://127.0.0.1:${port}/` };
}

/** Counts the moves in the players' own logs, and the places in which the server's logs differ from them. */
export function countMoves(logs, verdictOf) {
  const total = { made: 0, wrong: 0 };
  for (const log of logs) {
    const held = verdictOf(log).moves[log.board];
    const isHeld = (move, index) => JSON.stringify(move) === JSON.stringify(held[index]);
    total.made += log.moves.length;
    total.wrong += Math.max(log.moves.length, held.length) - log.moves.filter(isHeld).length;
  }
  return total;
}

/** Players who place about two pieces a second, as practised ones do. */
export const quickHands = (game, random) =>
  game.startsWith('tetris')
    ? wellComputer({ ...OPPONENTS.hare, thinkingTime: 200, keyTime: 70 }, random)
    : undefined;
