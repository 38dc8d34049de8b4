// Starts someone's program, and makes sure that it ends, together with all that it has started.
import { spawn, spawnSync, type ChildProcess, type StdioOptions } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { say, sentences } from '../../core/language/phrase';
import { Refusal } from '../../core/refusal';
import { causeOf, shownName } from '../files';

/** A program with its arguments, or one line for the shell. */
export type CommandLine = string[] | string;

export interface Program {
  child: ChildProcess;
  /** Ends the program and its children at once. */
  kill: () => void;
}

const IS_WINDOWS = process.platform === 'win32';

/** Each run has a value of its own in this variable, which all of its children inherit. */
const MARK = 'RECESS_ARCADE_RUN';

const cleanUps = new Set<() => void>();

/** Runs `cleanUp` if the command ends first, also by Ctrl-C. Returns a function that runs it now instead. */
export function cleanUpAtExit(cleanUp: () => void): () => void {
  if (!process.listeners('exit').includes(runCleanUps)) process.on('exit', runCleanUps);
  cleanUps.add(cleanUp);
  return () => {
    if (cleanUps.delete(cleanUp)) cleanUp();
  };
}

/** The latest comes first, so that a program has ended before its folder is removed. */
function runCleanUps(): void {
  for (const cleanUp of [...cleanUps].reverse()) cleanUp();
}

/** Node skips its `exit` listeners when a signal ends it, unless the signal is turned into an ordinary exit. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

function killNow(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

function hasMark(pid: number, mark: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`).includes(mark);
  } catch {
    // It has ended, or belongs to another user.
    return false;
  }
}

/** A child can leave its parent's process group. Linux still shows it, by the mark in its environment. */
function killFamily(pid: number, mark: string): void {
  if (IS_WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  killNow(-pid);
  if (process.platform !== 'linux') return;
  for (const other of readdirSync('/proc').map(Number))
    if (other > 0 && hasMark(other, mark)) killNow(other);
}

/** Throws a `Refusal` if there is no such program. */
export async function startProgram(
  command: CommandLine,
  { cwd, stdio }: { cwd?: string; stdio: StdioOptions },
): Promise<Program> {
  const shell = typeof command === 'string';
  const [name, ...args] = shell ? [command] : command;
  const mark = randomUUID();
  // Python holds its output back when it writes to a pipe, which would make a correct bot seem to hang.
  const env = { ...process.env, [MARK]: mark, PYTHONUNBUFFERED: '1', PWD: cwd ?? process.cwd() };
  try {
    // A detached program leads a process group of its own, which can be ended as a whole.
    const child = spawn(name, args, { cwd, stdio, env, shell, detached: !IS_WINDOWS });
    const { pid } = child;
    const kill = cleanUpAtExit(() => {
      if (pid) killFamily(pid, mark);
    });
    child.on('exit', kill);
    await once(child, 'spawn');
    return { child, kill };
  } catch (error) {
    const reason = say('command.cannotRun', { name: shownName(name), cause: causeOf(error) });
    throw new Refusal(shell ? reason : sentences(reason, say('command.howToRun')));
  }
}

/** The exit status, or the name of the signal that has ended a program. */
export const statusOf = ({ exitCode, signalCode }: ChildProcess) => String(exitCode ?? signalCode);
