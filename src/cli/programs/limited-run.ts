// Runs a program to its end without any input, within limits on its time and its output.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MEGABYTE } from '../../core/limits';
import { orRefusal, Refusal } from '../../core/refusal';
import { entriesIn } from './folder';
import { startProgram, statusOf, type CommandLine } from './program';

/** The megabytes that a program may print, and as many again that it may write into its folder. */
export const MOST_OUTPUT = 20;

const SIZE_CHECK_EVERY = 100;
/** The milliseconds to wait for the last output, in case a child that could not be ended keeps the pipe open. */
const LAST_OUTPUT = 1000;

export interface Run {
  /** The limit at which the program was stopped. It is undefined if it ended by itself. */
  stoppedAt?: 'time' | 'output';
  status: string;
  stdout: Buffer;
  stderr: Buffer;
  milliseconds: number;
}

function bytesIn(folder: string): number {
  const entries = orRefusal(() => entriesIn(folder));
  return entries instanceof Refusal ? 0 : entries.reduce((sum, { size }) => sum + size, 0);
}

export async function runWithLimits(
  command: CommandLine,
  cwd: string,
  seconds: number,
): Promise<Run> {
  const largestFolder = bytesIn(cwd) + MOST_OUTPUT * MEGABYTE;
  const startedAt = performance.now();
  const { child, kill } = await startProgram(command, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const closed = once(child, 'close');
  let stoppedAt: Run['stoppedAt'];
  let printed = 0;
  function stop(limit: Run['stoppedAt']): void {
    stoppedAt ??= limit;
    kill();
  }
  const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
    const pieces: Buffer[] = [];
    stream?.on('data', (piece: Buffer) => {
      if ((printed += piece.length) > MOST_OUTPUT * MEGABYTE) stop('output');
      else pieces.push(piece);
    });
    return pieces;
  });
  const checkSize = () => bytesIn(cwd) > largestFolder && stop('output');
  const timers = [
    setTimeout(stop, 1000 * seconds, 'time'),
    setInterval(checkSize, SIZE_CHECK_EVERY),
  ];
  await once(child, 'exit');
  const milliseconds = performance.now() - startedAt;
  timers.forEach(clearTimeout);
  checkSize();
  await Promise.race([closed, sleep(LAST_OUTPUT, undefined, { ref: false })]);
  child.stdout?.destroy();
  child.stderr?.destroy();
  return {
    stoppedAt,
    status: statusOf(child),
    stdout: Buffer.concat(stdout),
    stderr: Buffer.concat(stderr),
    milliseconds,
  };
}
