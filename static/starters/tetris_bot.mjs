// A bot for the Tetris Bot Protocol. It drops each piece where it lies low and covers no hole.
import { createInterface } from 'node:readline';

// Each piece's cells in a box of 4 by 2. Its centre is cell 1, and 4 to 7 lie above 0 to 3.
const SHAPES = { I: '0123', O: '1256', T: '0125', L: '0126', J: '0124', S: '0156', Z: '1245' };
const TURNS = { north: [1, 0], east: [0, -1], south: [-1, 0], west: [0, 1] };
let board, queue;

const send = (message) => console.log(JSON.stringify(message));
function cells({ type, orientation, x, y }) {
  const [cos, sin] = TURNS[orientation];
  const offsets = [...SHAPES[type]].map((digit) => [(digit % 4) - 1, Math.floor(digit / 4)]);
  return offsets.map(([dx, dy]) => [x + dx * cos - dy * sin, y + dx * sin + dy * cos]);
}
const fits = (at) => cells(at).every(([x, y]) => board[y]?.[x] === null);
const fall = (at) => (fits({ ...at, y: at.y - 1 }) ? fall({ ...at, y: at.y - 1 }) : at);
const covers = (at, x, y) => cells(at).some((cell) => cell[0] === x && cell[1] === y);
const isHole = (at, x, y) => board[y]?.[x] === null && !covers(at, x, y);
// A better bot would also look at the queue, and use the hold.
const cost = (at) => cells(at).reduce((sum, [x, y]) => sum + y + 7 * isHole(at, x, y - 1), 0);
const tops = (orientation) => board[0].map((_, x) => ({ type: queue[0], orientation, x, y: 30 }));

send({ type: 'info', name: 'tetris_bot', version: '1', author: '', features: [] });
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === 'rules') send({ type: 'ready' });
  else if (message.type === 'start') ({ board, queue } = message);
  else if (message.type === 'new_piece') queue.push(message.piece);
  else if (message.type === 'suggest') {
    const places = Object.keys(TURNS).flatMap(tops).filter(fits).map(fall);
    places.sort((a, b) => cost(a) - cost(b));
    send({ type: 'suggestion', moves: places.map((location) => ({ location, spin: 'none' })) });
  } else if (message.type === 'play') {
    const piece = queue.shift();
    for (const [x, y] of cells(message.move.location)) board[y][x] = piece;
    board = board.filter((row) => row.includes(null));
    while (board.length < 40) board.push(Array(10).fill(null));
  } else if (message.type === 'quit') process.exit();
}
