// Lists a student's folder, and makes the scratch copies in which their program runs.
import { constants, readdirSync, realpathSync, rmSync, statSync, mkdtempSync } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { say } from '../../core/language/phrase';
import { MEGABYTE } from '../../core/limits';
import { Refusal } from '../../core/refusal';
import { causeOf, shownName } from '../files';
import { cleanUpAtExit } from './program';

const LARGEST_FOLDER = { files: 10_000, megabytes: 200 };

/** A file or a folder. Its path is the list of names that lead to it from the listed folder. */
export interface Entry {
  path: string[];
  isFolder: boolean;
  size: number;
}

export interface Listing {
  root: string;
  /** A folder comes before what is in it. */
  entries: Entry[];
}

/** Follows a link. Returns undefined for one that leads nowhere, and for a pipe or a device. */
function entryAt(root: string, path: string[]): Entry | undefined {
  try {
    const stats = statSync(join(root, ...path));
    const isFolder = stats.isDirectory();
    if (isFolder || stats.isFile()) return { path, isFolder, size: isFolder ? 0 : stats.size };
  } catch {
    // A program could not read it either.
  }
  return undefined;
}

/** What lies directly in `root`, or in the folder at `path` below it. */
export function entriesIn(root: string, path: string[] = []): Entry[] {
  const folder = join(root, ...path);
  try {
    return readdirSync(folder).flatMap((name) => entryAt(root, [...path, name]) ?? []);
  } catch (error) {
    throw new Refusal(
      say('command.cannotRead', { name: shownName(folder), cause: causeOf(error) }),
    );
  }
}

const isWithin = (folder: string, path: string) => join(path, sep).startsWith(join(folder, sep));

/** As `entriesIn`, but without the links that lead out of `root`. They could bring the teacher's own files into a run. */
export function ownEntriesIn(root: string, path: string[] = []): Entry[] {
  const entries = entriesIn(root, path);
  const realRoot = realpathSync(root);
  return entries.filter((entry) => isWithin(realRoot, realpathSync(join(root, ...entry.path))));
}

/** Yields all that is in a folder. A link that leads back to a folder above it is not followed. */
export function* walk(
  root: string,
  isSkipped: (name: string) => boolean,
  path: string[] = [],
  above: string[] = [],
): Generator<Entry> {
  const inside = ownEntriesIn(root, path);
  const real = realpathSync(join(root, ...path));
  if (above.some((folder) => isWithin(real, folder))) return;
  for (const entry of inside.filter((each) => !isSkipped(each.path[path.length]))) {
    yield entry;
    if (entry.isFolder) yield* walk(root, isSkipped, entry.path, [...above, real]);
  }
}

/** Stops with a `Refusal` as soon as the folder proves too large to be copied for every run. */
export function listForCopying(root: string): Listing {
  const entries: Entry[] = [];
  let bytes = 0;
  for (const entry of walk(root, (name) => name === '.git')) {
    entries.push(entry);
    bytes += entry.size;
    if (entries.length > LARGEST_FOLDER.files || bytes > LARGEST_FOLDER.megabytes * MEGABYTE)
      throw new Refusal(
        say('command.folderTooLarge', { name: shownName(root), ...LARGEST_FOLDER }),
      );
  }
  return { root, entries };
}

function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // The program has locked it. It lies among the temporary files, which the system clears.
  }
}

/**
 * Calls `use` with a fresh copy of the listed files, and removes the copy afterwards. A link becomes a copy of its
 * target, so that nothing in the scratch folder leads back to the originals.
 */
export async function withScratchCopy<Result>(
  { root, entries }: Listing,
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'recess-arcade-run-'));
  const remove = cleanUpAtExit(() => removeFolder(folder));
  try {
    for (const { path, isFolder } of entries) {
      const from = join(root, ...path);
      const to = join(folder, ...path);
      await (isFolder ? mkdir(to) : copyFile(from, to, constants.COPYFILE_FICLONE)).catch(
        (error: unknown) => {
          const cause = causeOf(error);
          throw new Refusal(say('command.cannotCopy', { name: shownName(from), cause }));
        },
      );
    }
    return await use(folder);
  } finally {
    remove();
  }
}
