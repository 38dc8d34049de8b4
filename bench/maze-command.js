// `maze solve` on a large file, beside the bare solver, each in a process of its own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { heading, median, ms, quick, report, times } from './report.js';

const TARGETS = { time: 2.5, memory: 2 };
const PRINT_USAGE = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;

function usageOf(...args) {
  const printed = execFileSync(process.execPath, ['--import', PRINT_USAGE, ...args], {
    stdio: 'pipe',
  });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(printed);
  return { time: (userCPUTime + systemCPUTime) / 1000, memory: maxRSS / 1024 };
}

export function compareCommand(title, bytes) {
  heading(`${title}: the command, from file to file`);
  const folder = mkdtempSync(join(tmpdir(), 'recess-arcade-'));
  const [maze, ours, bare] = ['maze', 'ours', 'bare'].map((name) => join(folder, name));
  writeFileSync(maze, bytes);
  const runs = times(quick ? 3 : 9, () => [
    usageOf('dist/cli/recess-arcade.cjs', 'maze', 'solve', maze, '-o', ours),
    usageOf('bench/bare-solver.js', maze, bare),
  ]);
  const isSame = readFileSync(ours).equals(readFileSync(bare));
  rmSync(folder, { recursive: true });
  for (const [name, target] of Object.entries(TARGETS)) {
    const [own, peer] = [0, 1].map((side) => median(runs.map((run) => run[side][name])));
    const shown = name === 'time' ? ms : (megabytes) => `${megabytes.toFixed(0)} MB`;
    report(
      name === 'time' ? 'processor time' : 'peak memory',
      `${shown(own)}, ${(own / peer).toFixed(2)} times the bare solver’s ${shown(peer)}`,
      `${target} times or less, the same file`,
      own / peer <= target && isSame,
    );
  }
}
