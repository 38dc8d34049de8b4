// A maze bot. Each line of input is what the walker has seen, and each line of output is a step.
// In "rows", X is a wall, O is open, and ? is still in the fog.
import { createInterface } from 'node:readline';

const WAYS = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] };
let visits;

for await (const line of createInterface({ input: process.stdin })) {
  const { turn, x, y, rows } = JSON.parse(line);
  // A new maze begins.
  if (turn === 1) visits = rows.map((row) => Array(row.length).fill(0));
  visits[y][x]++;

  // Step to the neighbour with the fewest visits. A better bot would plan a way to "goal".
  const [best] = Object.entries(WAYS)
    .filter(([, [dx, dy]]) => rows[y + dy]?.[x + dx] === 'O')
    .map(([move, [dx, dy]]) => ({ move, count: visits[y + dy][x + dx] }))
    .sort((a, b) => a.count - b.count);
  // Print anything else with console.error, or it is taken for a move.
  console.log(JSON.stringify({ move: best.move }));
}
