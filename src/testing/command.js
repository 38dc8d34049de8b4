// Runs the built command in a folder of its own, so that its tests can run side by side.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { it as plainIt } from 'vitest';

export const BIN = resolve('dist/cli/recess-arcade.cjs');

async function outcomeOf(child, input = '') {
  // The command may end before it has read its input.
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

function toolsIn(cwd) {
  return {
    /** `line` is split at its spaces, and no shell sees it. */
    run: (line, input, LC_ALL = 'C') =>
      outcomeOf(
        spawn(process.execPath, [BIN, ...line.split(' ')], { cwd, env: { LC_ALL } }),
        input,
      ),
    /** Runs a line in `sh`, where `arcade` is the command. */
    shell(line) {
      const script = `arcade() { "$NODE" "$BIN" "$@"; }; ${line}`;
      const env = { LC_ALL: 'C', NODE: process.execPath, BIN };
      return outcomeOf(spawn('/bin/sh', ['-c', script], { cwd, env }));
    },
    path: (name) => join(cwd, name),
    file: (name) => readFileSync(join(cwd, name), 'utf8'),
    write: (name, content) => writeFileSync(join(cwd, name), content),
  };
}

/** Gives each test a `folder` that holds the sample files. */
export const it = plainIt.extend({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern
  async folder({}, use) {
    const cwd = mkdtempSync(join(tmpdir(), 'recess-arcade-'));
    cpSync('src/games/maze/rules/samples', cwd, { recursive: true });
    cpSync('src/games/mines/rules/samples', cwd, { recursive: true });
    writeFileSync(join(cwd, 'board'), '*...\n....\n...*\n');
    await use(toolsIn(cwd));
    rmSync(cwd, { recursive: true });
  },
}).concurrent;

/** A process that has ended stays listed until its parent collects it, which in a container may be never. */
export function isRunning(pid) {
  const state = existsSync('/proc/self')
    ? existsSync(`/proc/${pid}`) && readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]
    : spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString().trim();
  return Boolean(state) && !state.startsWith('Z');
}
