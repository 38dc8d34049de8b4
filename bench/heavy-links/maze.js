import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { logOf } from '../../src/engine/move-log';
import { LARGEST_PICTURE } from '../../src/games/maze/rules/files/file-kinds';
import { withMaze } from '../../src/games/maze/rules/files/png-chunk';
import { tripFormat } from '../../src/games/maze/rules/journey/formats';
import { stageOf } from '../../src/games/maze/rules/journey/stages';
import { startOf, step } from '../../src/games/maze/rules/journey/level';
import { MOST_STEPS as MOST_TRIP_STEPS } from '../../src/games/maze/rules/journey/rules';
import { shortestSolution } from '../../src/games/maze/rules/journey/search';
import {
  cornerToCorner,
  DIRECTIONS,
  LARGEST_SIDE,
  opposite,
} from '../../src/games/maze/rules/maze';
import { breadthFirst } from '../../src/games/maze/rules/solving/breadth-first';
import { walkFormat } from '../../src/games/maze/rules/walk/formats';
import { LARGEST_WALKED_SIDE, MOST_STEPS } from '../../src/games/maze/rules/walk/rules';
import { challengeOf } from './challenge';

/** The largest maze, with a path of two million steps that winds up and down. Only a saved PNG of it fits a link. */
function windingMaze() {
  const side = LARGEST_SIDE.page;
  const walls = new Uint8Array(side * side).map((_, cell) => cell % 2);
  for (let x = 1; x < side; x += 2) walls[x % 4 === 1 ? (side - 1) * side + x : x] = 0;
  const maze = { width: side, height: side, walls, start: 0, end: side - 1 };
  return withMaze(readFileSync('src/games/maze/rules/samples/picture.png'), maze);
}

function pngChunk(type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A black PNG of the largest size, at one bit a pixel. It is decoded and searched before it is refused. */
function largestPicture() {
  const side = LARGEST_PICTURE.link;
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  for (const offset of [0, 4]) header.writeUInt32BE(side, offset);
  const rows = Buffer.alloc(side * (1 + side / 8));
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(rows)),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

/** About the largest text that fits a link. Its path crosses an unknown symbol, so the legend dialog opens. */
function ambiguousMaze() {
  const row = (pattern) => `${pattern.repeat(LARGEST_SIDE.page / 4 - 1)}.`;
  return [row('.#.?'), ...Array(1000).fill(row('.#.#')), row('...#')].join('\n');
}

/** Steps to and fro at the start of the largest maze, and then goes to the end. `timeOf` gives each step's time. */
function longestWalk(timeOf) {
  const side = LARGEST_WALKED_SIDE;
  const maze = cornerToCorner({ width: side, height: side }, new Uint8Array(side * side));
  const path = [...breadthFirst(maze).subarray(1)];
  const wasted = Array.from({ length: MOST_STEPS - path.length }, (_, index) => 1 - (index % 2));
  const moves = [...wasted, ...path].map((cell, index) => ({ time: timeOf(index), move: [cell] }));
  const log = { setup: { maze, isFogged: true }, moves, time: moves.at(-1).time };
  return challengeOf('maze-walk', walkFormat.encode(log));
}

/** Goes to and fro for as long as the rules allow, and then wins. */
function longestTrip(id) {
  const level = stageOf(id);
  const after = (place, direction) => place && step(level, place, direction).at(-1);
  const there = DIRECTIONS.find((direction) => {
    const first = after(startOf(level), direction);
    const again = after(after(first, opposite(direction)), direction);
    return first && again?.cell === first.cell && shortestSolution(level, first);
  });
  const place = after(startOf(level), there);
  const rest = shortestSolution(level, place);
  const rounds = Math.floor((MOST_TRIP_STEPS - 1 - rest.length) / 2);
  const steps = [
    there,
    ...Array(rounds)
      .fill([opposite(there), there])
      .flat(),
    ...rest,
  ];
  const moves = steps.map((direction) => [direction]);
  return challengeOf('maze-journey', tripFormat.encode(logOf({ id }, moves)));
}

export const links = [
  {
    name: 'a walk of 100,000 steps',
    mode: 'walk',
    content: () => longestWalk((index) => 1000 * Math.ceil(index / 1000)),
  },
  { name: 'a 2048×2048 maze to solve', mode: 'solve', content: windingMaze },
  { name: 'a 2048×2048 maze to draw on', mode: 'draw', content: windingMaze },
  { name: 'a 2048×2048 maze in the school exercise', mode: 'classic', content: windingMaze },
  { name: 'a 2045×1002 text whose legend is asked for', mode: 'make', content: ambiguousMaze },
  { name: 'a 2048×2048 maze to walk', mode: 'walk', content: windingMaze, isRefused: true },
  {
    name: 'a walk of 100,000 moves whose clock runs backwards',
    mode: 'walk',
    content: () => longestWalk((index) => index % 2),
    isRefused: true,
  },
  { name: 'a 1024×1024 picture', mode: 'solve', content: largestPicture, isRefused: true },
  { name: 'a trip of 10,000 steps on ice', mode: 'journey', content: () => longestTrip('all-4') },
];
