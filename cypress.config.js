import { defineConfig } from 'cypress';
import { build } from 'esbuild';

/** Cypress's own bundler takes seconds for each spec, where esbuild takes milliseconds. */
async function bundle({ filePath, outputPath }) {
  await build({ entryPoints: [filePath], outfile: outputPath, bundle: true, sourcemap: 'inline' });
  return outputPath;
}

/** After a screenshot, Electron draws only one frame a second for the rest of the run. So they are taken on request. */
const takesScreenshots = Boolean(process.env.SCREENSHOTS);

/** Cypress scales the page to fit its window, where every pixel costs time. The page keeps its own size and layout. */
function shrinkWindow(_browser, options) {
  if (!takesScreenshots) Object.assign(options.preferences, { width: 640, height: 420 });
  return options;
}

export default defineConfig({
  viewportWidth: 1100,
  viewportHeight: 660,
  defaultCommandTimeout: 15_000,
  numTestsKeptInMemory: 0,
  // The site never looks for a parent frame, so Cypress need not search every script for such code.
  modifyObstructiveCode: false,
  screenshotOnRunFailure: takesScreenshots,
  // The small window shows the page at half its size, so a canvas needs only a quarter of the pixels.
  env: { pixelRatio: takesScreenshots ? 1 : 0.5 },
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
