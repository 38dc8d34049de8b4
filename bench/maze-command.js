// `maze solve` on a large file, beside the bare solver, each in a process of its own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { heading, median, ms, quick, report, timed, times } from './report.js';

const COMMAND = 'dist/cli/recess-arcade.cjs';
const TARGETS = { time: 2.5, memory: 2 };
const PRINT_USAGE = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;

function usageOf(...args) {
  const printed = execFileSync(process.execPath, ['--import', PRINT_USAGE, ...args], {
    stdio: 'pipe',
  });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(printed);
  return { time: (userCPUTime + systemCPUTime) / 1000, memory: maxRSS / 1024 };
}

export function timeWorksheets() {
  heading('A class set of 30 worksheets with answers, from the command’s start to its end');
  for (const level of quick ? [5] : [3, 5])
    for (const shape of ['square', 'hex', 'round']) {
      const flags = `maze print --count 30 --key --level ${level} --shape ${shape} -o -`.split(' ');
      const print = () =>
        execFileSync(process.execPath, [COMMAND, ...flags], { maxBuffer: Infinity });
      const time = median(times(quick ? 1 : 7, () => timed(print)));
      report(`${shape}, level ${level}`, ms(time), 'under 2 s', time < 2000);
    }
}

export function compareCommand(title, bytes) {
  heading(`${title}: the command, from file to file`);
  const folder = mkdtempSync(join(tmpdir(), 'recess-arcade-'));
  const [maze, ours, bare] = ['maze', 'ours', 'bare'].map((name) => join(folder, name));
  writeFileSync(maze, bytes);
  const runs = times(quick ? 3 : 9, () => [
    usageOf(COMMAND, 'maze', 'solve', maze, '-o', ours),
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
