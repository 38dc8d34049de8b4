import { readFileSync } from 'node:fs';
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

export default defineConfig({
  plugins: [physicsAsOneModule, catalogues, textAssets],
  test: {
    include: ['src/**/*.test.js'],
    setupFiles: ['src/testing/setup.js'],
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
