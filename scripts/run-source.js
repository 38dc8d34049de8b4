// Runs a script that imports the TypeScript source, which Node cannot load by itself.
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

export async function runSource(script) {
  const outfile = `node_modules/.cache/run/${basename(script, '.js')}.mjs`;
  await build({
    entryPoints: [script],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
  });
  await import(pathToFileURL(outfile).href);
}
