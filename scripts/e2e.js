// Serves the built site from a sub-path and runs Cypress on it. Arguments name the specs to run.
import { once } from 'node:events';
import cypress from 'cypress';
import { createHost, SUB_PATH } from '../cypress/support/host.js';
import { listGames } from './list-games.js';

const server = createHost().listen(0, '127.0.0.1');
await once(server, 'listening');

// Without these, Electron logs a warning about software rendering for every page.
process.env.ELECTRON_EXTRA_LAUNCH_ARGS ??= '--enable-unsafe-swiftshader --log-level=3';

const specs = process.argv.slice(2).map((name) => `cypress/e2e/${name}.cy.js`);
const result = await cypress.run({
  config: { baseUrl: `http://127.0.0.1:${server.address().port}${SUB_PATH}/` },
  env: { games: await listGames() },
  spec: specs.join() || undefined,
  quiet: true,
});

if (result.status === 'failed') console.error(`The browser tests could not run: ${result.message}`);
else console.log(`Cypress: ${result.totalPassed} passed, ${result.totalFailed} failed`);
process.exit(result.totalPassed > 0 && result.totalFailed === 0 ? 0 : 1);
