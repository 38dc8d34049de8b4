// Runs a script that imports the TypeScript source, which Node cannot load by itself.
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** Resolves to the path of a file that Node can run. */
export async function bundleSource(script) {
  const outfile = `node_modules/.cache/run/${basename(script, '.js')}.mjs`;
  await build({
    entryPoints: [script],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
  });
  return outfile;
}

export const runSource = async (script) => import(pathToFileURL(await bundleSource(script)).href);
