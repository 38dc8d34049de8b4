import { defineConfig } from 'cypress';
import { build } from 'esbuild';

/** Cypress's own bundler takes seconds for each spec, where esbuild takes milliseconds. */
async function bundle({ filePath, outputPath }) {
  await build({ entryPoints: [filePath], outfile: outputPath, bundle: true, sourcemap: 'inline' });
  return outputPath;
}

/**
 * Cypress scales the page to fit its window, and without a graphics card every pixel of that costs time.
 * The page keeps its own size and layout. For a sharp screenshot of a failure, set `FULL_WINDOW=1`.
 */
function shrinkWindow(_browser, options) {
  if (!process.env.FULL_WINDOW) Object.assign(options.preferences, { width: 640, height: 420 });
  return options;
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
    setupNodeEvents(on) {
      on('file:preprocessor', bundle);
      on('before:browser:launch', shrinkWindow);
    },
  },
});
