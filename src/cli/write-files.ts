// The one place where the command writes files.
import { randomUUID } from 'node:crypto';
import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { say } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import { causeOf, shownName } from './files';

export interface NewFile {
  path: string;
  content: Uint8Array;
}

export interface Backup {
  path: string;
  backup: string;
}

/** Takes back one step of a write. */
type Undo = () => void;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a step, and turns its failure into a refusal that names the file. */
function writing<Result>(path: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw new Refusal(say('command.cannotWrite', { name: shownName(path), cause: causeOf(error) }));
  }
}

const holds = ({ path, content }: NewFile, size: number) =>
  size === content.length && readFileSync(path).equals(content);

/** Whether writing the file would destroy something: other content is there under its name. */
export const wouldReplace = (file: NewFile) =>
  writing(file.path, () => {
    const old = statSync(file.path, { throwIfNoEntry: false });
    return old !== undefined && old.isFile() && old.size > 0 && !holds(file, old.size);
  });

const isTaken = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/**
 * Returns `labirent.1.txt`, or the name with the next free number. The extension stays, so that the same program
 * opens it.
 */
function backupName(path: string): string {
  const ending = extname(path);
  for (let number = 1; ; number++) {
    const name = `${path.slice(0, path.length - ending.length)}.${number}${ending}`;
    if (!isTaken(name)) return name;
  }
}

function copyWithDate(from: string, to: string): void {
  const { atime, mtime } = statSync(from);
  copyFileSync(from, to, constants.COPYFILE_EXCL);
  utimesSync(to, atime, mtime);
}

/** Writes some files so that either all of them are in place, or everything is as it was. */
class Transaction {
  readonly backups: Backup[] = [];
  private readonly undos: Undo[] = [];
  private readonly renames: { path: string; draft: string; target: string; undo: Undo }[] = [];
  private readonly temporaries: string[] = [];

  constructor(private readonly keepsBackups: boolean) {}

  makeFolder(path: string): void {
    const made = mkdirSync(path, { recursive: true });
    if (made !== undefined) this.undos.push(() => rmSync(made, { recursive: true }));
  }

  /** Does every step that needs disk space, without touching the file itself. */
  prepare(file: NewFile): void {
    const { path, content } = file;
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe needs no backup. If the path is a folder, this call throws.
    if (old && !old.isFile()) return writeFileSync(path, content);
    const target = old ? realpathSync(path) : path;
    const draft = this.temporaryBeside(target);
    writeFileSync(draft, content, { mode: old?.mode });
    let undo = () => rmSync(target);
    if (old) {
      const copy = this.temporaryBeside(target);
      copyWithDate(target, copy);
      undo = () => renameSync(copy, target);
    }
    if (this.keepsBackups && wouldReplace(file)) {
      const backup = backupName(path);
      copyWithDate(target, backup);
      this.undos.push(() => rmSync(backup));
      this.backups.push({ path, backup });
    }
    this.renames.push({ path, draft, target, undo });
  }

  commit(): void {
    for (const { path, draft, target, undo } of this.renames) {
      writing(path, () => renameSync(draft, target));
      this.undos.push(undo);
    }
  }

  rollBack(): void {
    for (const undo of this.undos.reverse()) undo();
  }

  cleanUp(): void {
    for (const path of this.temporaries.filter((each) => existsSync(each))) rmSync(path);
  }

  private temporaryBeside(target: string): string {
    const path = join(dirname(target), `.recess-arcade-${randomUUID()}.tmp`);
    this.temporaries.push(path);
    return path;
  }
}

/** Writes all the files or none. `folder` is made first. Returns the backups of what was replaced. */
export function writeFiles(
  files: NewFile[],
  { keepsBackups, folder }: { keepsBackups: boolean; folder?: string },
): Backup[] {
  const transaction = new Transaction(keepsBackups);
  // While a signal has a listener, it cannot end the process in the middle of this synchronous code.
  const ignore = () => undefined;
  for (const signal of STOP_SIGNALS) process.on(signal, ignore);
  try {
    if (folder !== undefined) writing(folder, () => transaction.makeFolder(folder));
    for (const file of files) writing(file.path, () => transaction.prepare(file));
    transaction.commit();
    return transaction.backups;
  } catch (error) {
    writing(folder ?? files[0].path, () => transaction.rollBack());
    throw error;
  } finally {
    transaction.cleanUp();
    for (const signal of STOP_SIGNALS) process.off(signal, ignore);
  }
}
