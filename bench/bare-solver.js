// The least that solving labirent.txt can cost: breadth-first on the file's own bytes, with no checks.
import { readFileSync, writeFileSync } from 'node:fs';

const [from, to] = process.argv.slice(2);
const [OPEN, WAY] = Buffer.from('O1');
const bytes = readFileSync(from);
const width = (bytes.indexOf('\n') + 1) / 2;
const cells = bytes.length / 2;
const steps = [width, 1, -width, -1];
const cameBy = new Uint8Array(cells);
const queue = new Int32Array(cells);
let tail = 1;

function enter(cell, direction) {
  if (cameBy[cell] !== 0 || bytes[2 * cell] !== OPEN) return;
  cameBy[cell] = direction + 1;
  queue[tail++] = cell;
}

cameBy[0] = 1;
for (let head = 0; head < tail && cameBy[cells - 1] === 0; head++) {
  const cell = queue[head];
  const x = cell % width;
  if (cell + width < cells) enter(cell + width, 0);
  if (x + 1 < width) enter(cell + 1, 1);
  if (cell >= width) enter(cell - width, 2);
  if (x > 0) enter(cell - 1, 3);
}
for (let cell = cells - 1; cell > 0; cell -= steps[cameBy[cell] - 1]) bytes[2 * cell] = WAY;
bytes[0] = WAY;
writeFileSync(to, bytes);
