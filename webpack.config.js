import { chmodSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import CopyPlugin from 'copy-webpack-plugin';
import HtmlPlugin from 'html-webpack-plugin';
import CssPlugin from 'mini-css-extract-plugin';
import webpack from 'webpack';
import workbox from 'workbox-webpack-plugin';
import { CATALOGUES } from './scripts/catalogue-loader.js';
import { inlineStart } from './scripts/inline-start.js';
import { licences } from './scripts/licences.js';

const root = import.meta.dirname;
// The package's exports hide its smaller build, which has Arcade physics and no Matter.
const phaser = resolve(root, 'node_modules/phaser/dist/phaser-arcade-physics.min.js');
const command = resolve(root, 'dist/cli/recess-arcade.cjs');
const extensions = ['.ts', '.tsx', '.js'];
const { version: matterVersion } = JSON.parse(
  readFileSync(resolve(root, 'node_modules/matter-js/package.json')),
);

// `npm run types` checks the types, so the build only has to strip them.
const typescript = {
  test: /\.tsx?$/,
  loader: 'ts-loader',
  options: { transpileOnly: true, compilerOptions: { noEmit: false } },
};

const inlined = { resourceQuery: /inline/, type: 'asset/inline' };

const catalogues = { test: CATALOGUES, loader: resolve(root, 'scripts/catalogue-loader.js') };
const noParser = {
  '@formatjs/icu-messageformat-parser$': '@formatjs/icu-messageformat-parser/no-parser.js',
};

// Worksheets embed no PNG, and the minifier turns pdf-lib's decoder into a syntax error.
const noPng = { '@pdf-lib/upng$': false };

// Matter only moves bodies here. Its renderer, mouse, factories and solvers are over half of its size.
const matter = resolve(root, 'node_modules/matter-js/src');
const headlessMatter = {
  'matter-js$': `${matter}/module/main.js`,
  ...Object.fromEntries(
    [
      'render/Render',
      'core/Mouse',
      'constraint/MouseConstraint',
      'factory/Bodies',
      'factory/Composites',
      'geometry/Svg',
      'body/World',
      'collision/Collision',
      'collision/Contact',
      'collision/Pair',
      'collision/Grid',
      'collision/Query',
      'collision/SAT',
    ].map((part) => [`${matter}/${part}.js`, false]),
  ),
  ...Object.fromEntries(
    ['collision/Resolver', 'constraint/Constraint', 'core/Runner'].map((part) => [
      `${matter}/${part}.js`,
      resolve(root, 'scripts/idle-matter-parts.cjs'),
    ]),
  ),
};

/** The chunks of the screen around every game, and the chunks of each game's first mode and of its scene. */
const isScreen = ({ name }) => ['screens', 'stage'].includes(name);
const isGame = ({ name }) => ['mines', 'tetris', 'billiards', 'maze', 'balls'].includes(name);
const isScene = ({ name }) => name?.endsWith('-scene');

const splitChunks = {
  // A first screen's chunks are not split up, because a few large files compress better than many small ones.
  chunks: (chunk) => !chunk.canBeInitial() && !isScreen(chunk) && !isGame(chunk),
  cacheGroups: {
    phaser: { test: phaser, name: 'phaser', chunks: 'all', priority: 1 },
    // Named, or the page and the worker would each get a copy.
    matter: { test: /node_modules[\\/]matter-js/, name: 'matter', chunks: 'all' },
    // What a game shares with the screen around it is fetched only once.
    shared: {
      name: 'shared',
      test: (module, { chunkGraph }) => chunkGraph.getModuleChunks(module).some(isScreen),
      chunks: (chunk) => isScreen(chunk) || isGame(chunk) || isScene(chunk),
      enforce: true,
    },
  },
};

/** Marks Phaser's chunk as minified already: doing it again would take half a minute. */
function keepPhaserAsItIs(compiler) {
  compiler.hooks.thisCompilation.tap('phaser', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE;
    compilation.hooks.processAssets.tap({ name: 'phaser', stage }, (assets) => {
      for (const name of Object.keys(assets).filter((file) => file.startsWith('phaser.'))) {
        compilation.updateAsset(name, (source) => source, { minimized: true });
      }
    });
  });
}

const web = (production) => ({
  name: 'web',
  context: root,
  entry: './src/main.ts',
  devtool: production ? false : 'cheap-module-source-map',
  output: {
    path: resolve(root, 'dist/web'),
    filename: '[name].[contenthash:8].js',
    // Every file is beside the page. Webpack cannot find that out from an inline script.
    publicPath: production ? '' : 'auto',
    assetModuleFilename: '[name].[contenthash:8][ext]',
    clean: true,
  },
  resolve: { extensions, alias: { phaser$: phaser, ...noParser, ...noPng, ...headlessMatter } },
  module: {
    noParse: (file) => file === phaser,
    rules: [
      typescript,
      catalogues,
      inlined,
      { test: /\.css$/, use: [CssPlugin.loader, 'css-loader'] },
      { test: /\.(svg|txt)$/i, type: 'asset/source' },
    ],
  },
  optimization: {
    splitChunks,
    // The usual ids stay the same from one release to the next, but a first visit would pay for their length.
    ...(production && { moduleIds: 'size', chunkIds: 'size', mangleExports: 'size' }),
  },
  plugins: [
    new HtmlPlugin({
      template: 'static/index.html',
      inject: !production,
      // Phaser is most of a first visit's bytes, so the page asks for it at once.
      templateParameters: (compilation) => ({
        phaser: [...compilation.namedChunks.get('phaser').files][0],
      }),
    }),
    new CssPlugin({ filename: '[name].[contenthash:8].css' }),
    new CopyPlugin({
      patterns: [
        { from: 'static', globOptions: { ignore: ['**/index.html'] } },
        { from: 'node_modules/@fontsource-variable/shantell-sans/LICENSE', to: 'font-licence.txt' },
      ],
    }),
    // Chromium then compiles Phaser while it downloads, and not piece by piece as it starts.
    new webpack.BannerPlugin({
      banner: '//# allFunctionsCalledOnLoad',
      raw: true,
      test: /^phaser\./,
    }),
    new webpack.DefinePlugin({ __MATTER_VERSION__: JSON.stringify(matterVersion) }),
    keepPhaserAsItIs,
    production && inlineStart,
    production && licences('eventemitter3', '@fontsource-variable/shantell-sans'),
    production &&
      new workbox.InjectManifest({
        swSrc: './src/service-worker.ts',
        swDest: 'service-worker.js',
        exclude: [/\.txt$/, /^licences\./, /^screenshots\//],
      }),
  ],
  performance: false,
  stats: 'minimal',
  devServer: { host: '127.0.0.1', static: false, hot: false },
});

const cli = {
  name: 'cli',
  context: root,
  target: 'node20',
  entry: './src/cli/main.ts',
  devtool: false,
  output: {
    path: resolve(command, '..'),
    filename: 'recess-arcade.cjs',
    // A language, and the writer of PDFs, are read only when they are used.
    chunkFilename: '[name].cjs',
    clean: true,
  },
  resolve: { extensions, alias: noParser },
  module: { rules: [typescript, inlined, catalogues] },
  optimization: { minimize: false },
  plugins: [
    licences(),
    // The WebSocket library looks for these native helpers, and does without them.
    new webpack.IgnorePlugin({ resourceRegExp: /^(bufferutil|utf-8-validate)$/ }),
    new webpack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true }),
    (compiler) => compiler.hooks.afterEmit.tap('executable', () => chmodSync(command, 0o755)),
  ],
  stats: 'minimal',
};

export default (_env, { mode }) => [web(mode === 'production'), cli];
