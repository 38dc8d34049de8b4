// A Minesweeper bot. Each line of input is a position, and each line of output is a move.
// In "rows", ? is a closed cell, F is a flag, and a digit counts the mines around its cell.
import { createInterface } from 'node:readline';

const STEPS = [-1, 0, 1];

function choose(rows) {
  const cells = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));
  for (const { x, y, symbol } of cells) {
    if (!'12345678'.includes(symbol)) continue;
    const around = STEPS.flatMap((dx) => STEPS.map((dy) => ({ x: x + dx, y: y + dy })));
    const closed = around.filter((cell) => rows[cell.y]?.[cell.x] === '?');
    const flags = around.filter((cell) => rows[cell.y]?.[cell.x] === 'F');
    if (closed.length === 0) continue;
    // All of its mines are found, so the rest are safe.
    if (flags.length === Number(symbol)) return { move: 'open', ...closed[0] };
    // Every closed neighbour must be a mine.
    if (flags.length + closed.length === Number(symbol)) return { move: 'flag', ...closed[0] };
  }
  // No single number helps. A better bot would compare two numbers before it guesses.
  const { x, y } = cells.findLast(({ symbol }) => symbol === '?');
  return { move: 'open', x, y };
}

for await (const line of createInterface({ input: process.stdin })) {
  // Print anything else with console.error, or it is taken for a move.
  console.log(JSON.stringify(choose(JSON.parse(line).rows)));
}
