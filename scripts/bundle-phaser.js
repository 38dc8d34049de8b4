import { readFile } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { build } from 'esbuild';

const modules = resolve(import.meta.dirname, '../node_modules');

/** Phaser's types promise all of it, so a part that the games start to use must be added here. */
const PARTS = `
  const Phaser = require('./phaser-core');
  Phaser.Physics = { Arcade: require('./physics/arcade') };
  Phaser.Tilemaps = require('./tilemaps');
  module.exports = Phaser;`;

// Phaser's source marks its options as `typeof NAME`, for the bundler to fill in.
const OPTION = /typeof (\w+_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_\w+)/g;
const UNUSED = [
  'actions/',
  'filters/',
  'gameobjects/text/',
  'loader/filetypes/',
  'renderer/webgl/renderNodes/filters/',
  'renderer/webgl/shaders/Filter',
  'tweens/',
].map((part) => resolve(modules, 'phaser/src', part) + (part.endsWith('/') ? sep : ''));

const trim = {
  name: 'trim',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.js$/ }, async ({ path }) => ({
      contents: UNUSED.some((part) => path.startsWith(part))
        ? 'module.exports = {};'
        : (await readFile(path, 'utf8')).replace(OPTION, (_, name) =>
            String(name.endsWith('_RENDERER')),
          ),
    })),
};

/** Builds the parts of Phaser that the games use, since its imports do not tree-shake. */
export async function bundlePhaser() {
  const outfile = resolve(modules, '.cache/phaser.cjs');
  await build({
    stdin: { contents: PARTS, resolveDir: resolve(modules, 'phaser/src') },
    outfile,
    bundle: true,
    minify: true,
    format: 'cjs',
    define: { global: 'globalThis' },
    banner: { js: '/*! Phaser, (c) Phaser Studio Inc., MIT licence */' },
    plugins: [trim],
    logLevel: 'error',
  });
  return outfile;
}
