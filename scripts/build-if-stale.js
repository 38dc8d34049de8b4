// Builds unless the last build is newer than all that goes into it, so that a class need not wait for the server.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const inside = (folder) =>
  readdirSync(folder, { recursive: true }).map((file) => join(folder, file));

const sources = [
  'package-lock.json',
  'webpack.config.js',
  ...['src', 'assets', 'static', 'scripts'].flatMap(inside),
];
// Webpack leaves a file alone if its content stays the same, so the build's own files do not tell its time.
const STAMP = 'node_modules/.cache/built';
const isBuilt = ['dist/web/index.html', 'dist/cli/recess-arcade.cjs'].every(changedAt);

if (!isBuilt || sources.some((source) => changedAt(source) > changedAt(STAMP))) {
  const { status } = spawnSync('npm run build', { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, '');
}
