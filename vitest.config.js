import { readdirSync, readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { defineConfig } from 'vitest/config';
import { CATALOGUES, compileCatalogue } from './scripts/catalogue-loader.js';

/** Vitest reads every imported constant through a getter, which makes the physics ten times slower unless it is one module. */
const physicsAsOneModule = {
  name: 'physics-as-one-module',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('/src/physics/world.ts')) return undefined;
    return buildSync({
      entryPoints: [id],
      bundle: true,
      write: false,
      format: 'esm',
      packages: 'external',
    }).outputFiles[0].text;
  },
};

const catalogues = {
  name: 'catalogues',
  load: (id) => (CATALOGUES.test(id) ? compileCatalogue(readFileSync(id, 'utf8')) : undefined),
};

/** As webpack's `asset/source` does. */
const textAssets = {
  name: 'text-assets',
  enforce: 'pre',
  load: (id) =>
    /\.txt$/i.test(id) ? `export default ${JSON.stringify(readFileSync(id, 'utf8'))}` : undefined,
};

/** The test files that replace a module, and so need the source loaded for themselves. */
const MOCKING = readdirSync('src', { recursive: true })
  .map((file) => `src/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.js') && readFileSync(file, 'utf8').includes('vi.mock('));

export default defineConfig({
  plugins: [physicsAsOneModule, catalogues, textAssets],
  test: {
    setupFiles: ['src/testing/setup.js'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    restoreMocks: true,
    // Loading the source once for each worker, and not for each file, saves much of the run.
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: ['src/**/*.test.js'], exclude: MOCKING, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
  },
});
