// One of the processes of e2e.js. It serves the built site from a sub-path, and runs its specs on it.
import { once } from 'node:events';
import { existsSync, mkdirSync, statfsSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import cypress from 'cypress';
import { createHost, SUB_PATH } from '../cypress/support/host.js';
import { listGames } from './list-games.js';

const [index, ...specs] = process.argv.slice(2);

// Each process has a host of its own, since the offline tests take theirs down.
const server = createHost().listen(0, '127.0.0.1');
await once(server, 'listening');
server.once('request', () => process.send({ hasStarted: true }));

process.env.ELECTRON_EXTRA_LAUNCH_ARGS ??= [
  // Without these, Electron logs a warning about software rendering for every page.
  '--enable-unsafe-swiftshader --log-level=3',
  // Only WebGL goes through the emulated graphics card, which is slower than drawing directly.
  '--disable-gpu-compositing --disable-accelerated-2d-canvas',
  // A larger young heap spends less time collecting garbage. No page lives long enough to repay the Maglev compiler.
  '--js-flags=--max-semi-space-size=64,--no-maglev',
].join(' ');
// Cypress has Electron pass every frame through a temporary file, which is cheaper in memory than on a disk.
// Docker gives that memory only 64 MB, which is too little.
const freeIn = (path) => statfsSync(path).bavail * statfsSync(path).bsize;
if (existsSync('/dev/shm') && freeIn('/dev/shm') > 1e9) process.env.TMPDIR ??= '/dev/shm';
// Nobody watches the command log, and drawing it takes much of a test's time.
process.env.CYPRESS_NO_COMMAND_LOG ??= '1';

// Cypress loads itself anew for each spec, which takes seconds. So this process's specs run as one.
const joined = `cypress/joined/${index}.cy.js`;
mkdirSync(dirname(joined), { recursive: true });
const suites = specs.map(
  (spec) => `describe('${basename(spec)}', () => void require('../../${spec}'));\n`,
);
writeFileSync(joined, suites.join(''));

const result = await cypress.run({
  config: {
    baseUrl: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    specPattern: joined,
    downloadsFolder: `cypress/downloads/${index}`,
    screenshotsFolder: `cypress/screenshots/${index}`,
  },
  env: { games: await listGames() },
  spec: joined,
  quiet: true,
});

if (result.status === 'failed') console.error(`The browser tests could not run: ${result.message}`);
const { totalPassed: passed, totalFailed: failed } = result;
process.send({ passed, failed }, () => process.exit(passed > 0 && failed === 0 ? 0 : 1));
