// Installs the packages unless the ones in the lock file are there already.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const installed = 'node_modules/.package-lock.json';

if (!existsSync(installed) || statSync(installed).mtimeMs < statSync('package-lock.json').mtimeMs) {
  // No package here needs its install script, and Cypress's would download 200 MB that players never use.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, CYPRESS_INSTALL_BINARY: '0' },
  });
  process.exit(status ?? 1);
}
