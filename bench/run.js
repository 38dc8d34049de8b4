// npm run bench -- NAME [--quick]
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const NAMES = ['mines', 'physics'];

const name = process.argv.slice(2).find((word) => !word.startsWith('-'));
if (!NAMES.includes(name)) {
  console.error(`Usage: npm run bench -- ${NAMES.join('|')} [--quick]`);
  process.exit(2);
}

// Bundled, since Node cannot import the TypeScript source.
const outfile = `node_modules/.cache/bench/${name}.mjs`;
await build({
  entryPoints: [`bench/${name}.js`],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
});
await import(pathToFileURL(outfile).href);
