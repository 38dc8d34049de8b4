// npm run bench -- NAME [--quick]
import { runSource } from '../scripts/run-source.js';

const NAMES = [
  'mines',
  'tetris',
  'physics',
  'billiards',
  'fence',
  'maze',
  'sound',
  'web',
  'crash',
  'links',
  'engines',
  'rooms',
  'classroom',
];

const name = process.argv.slice(2).find((word) => !word.startsWith('-'));
if (!NAMES.includes(name)) {
  console.error(`Usage: npm run bench -- ${NAMES.join('|')} [--quick]`);
  process.exit(2);
}
await runSource(`bench/${name}.js`);
