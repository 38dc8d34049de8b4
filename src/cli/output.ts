// Where a command's result goes: to standard output, or to files that must not destroy anyone's work.
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { say } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import { BAD_INPUT, type Call, type Translate } from './command';
import { causeOf, isSameFile, shownName, STANDARD_STREAM } from './files';
import { wouldReplace, writeFiles, type NewFile } from './write-files';

const STANDARD_INPUT = 0;
const STANDARD_OUTPUT = 1;

/** Ends the command with one line when its standard output fails, whatever was being printed. */
export function exitWhenOutputFails(translate: Translate): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may close the pipe early, which is not an error.
    if (error.code === 'EPIPE') process.exit();
    console.error(translate(say('command.cannotWrite', { name: 'stdout', cause: causeOf(error) })));
    process.exit(BAD_INPUT);
  });
}

/** Writes to standard output. Returns false when the caller should wait for its `drain` event. */
export function print(content: Uint8Array | string): boolean {
  const output: NodeJS.WritableStream = process.stdout;
  if (output instanceof Socket) return output.write(content);
  // When output goes to a file, Node's stream reports a failure late, and does not report a partial write at all.
  try {
    writeFileSync(STANDARD_OUTPUT, content);
  } catch (error) {
    output.emit('error', error);
  }
  return true;
}

export const printLine = (line = '') => print(`${line}\n`);

/** Writes all the files or none. Unless `--force` is given, it keeps what they replace, and says where. */
export function saveFiles({ flags, translate }: Call, files: NewFile[], folder?: string): void {
  const backups = writeFiles(files, { keepsBackups: !('force' in flags), folder });
  for (const { path, backup } of backups) {
    const names = { name: shownName(path), backup: shownName(backup) };
    console.error(translate(say('command.keptBackup', names)));
  }
}

/** Writes a command's one result. `input` is the path that it was made from, which is never replaced. */
export function writeOutput(call: Call, file: NewFile, input?: string): void {
  const { path, content } = file;
  const source = input === STANDARD_STREAM ? STANDARD_INPUT : input;
  const isPrinted = path === STANDARD_STREAM;
  if (!isPrinted && source !== undefined && isSameFile(source, path) && wouldReplace(file))
    throw new Refusal(say('command.outputIsInput', { name: shownName(path) }));
  // `/dev/stdout` may lead to a file that the shell has opened, perhaps in order to append to it.
  if (isPrinted || isSameFile(path, STANDARD_OUTPUT)) print(content);
  else saveFiles(call, [file]);
}
