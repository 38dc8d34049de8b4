import { defineConfig } from 'cypress';

export default defineConfig({
  viewportWidth: 1100,
  viewportHeight: 660,
  defaultCommandTimeout: 15_000,
  numTestsKeptInMemory: 0,
  fixturesFolder: false,
  scrollBehavior: 'nearest',
  e2e: { supportFile: 'cypress/support/e2e.js' },
});
