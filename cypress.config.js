import { defineConfig } from 'cypress';
import { build } from 'esbuild';

/** Cypress's own bundler takes seconds for each spec, where esbuild takes milliseconds. */
async function bundle({ filePath, outputPath }) {
  await build({ entryPoints: [filePath], outfile: outputPath, bundle: true, sourcemap: 'inline' });
  return outputPath;
}

export default defineConfig({
  viewportWidth: 1100,
  viewportHeight: 660,
  defaultCommandTimeout: 15_000,
  numTestsKeptInMemory: 0,
  // The site never looks for a parent frame, so Cypress need not search every script for such code.
  modifyObstructiveCode: false,
  fixturesFolder: false,
  scrollBehavior: 'nearest',
  e2e: {
    supportFile: 'cypress/support/e2e.js',
    setupNodeEvents: (on) => void on('file:preprocessor', bundle),
  },
});
