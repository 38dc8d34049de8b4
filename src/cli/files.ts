import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { requireBytes } from '../core/limits';
import { say, type Phrase } from '../core/language/phrase';
import { excerpt, Refusal } from '../core/refusal';
import { decodeText } from '../core/text/text';

export const STANDARD_STREAM = '-';

const CAUSES: Partial<Record<string, Phrase>> = {
  ENOENT: say('command.noSuchFile'),
  ENOTDIR: say('command.noSuchFile'),
  EISDIR: say('command.isFolder'),
  EACCES: say('command.notAllowed'),
  EPERM: say('command.notAllowed'),
  EROFS: say('command.notAllowed'),
  ENOSPC: say('command.diskFull'),
  EDQUOT: say('command.diskFull'),
};

export const shownName = (path: string) => excerpt(path, 200);

export function causeOf(error: unknown): Phrase | string {
  if (error instanceof Refusal) throw error;
  const { code = 'EIO' } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? code;
}

/** Reads in pieces, because the size of a pipe or a device is not known in advance. */
function readLimited(path: string, limit: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const pieces: Buffer[] = [];
    const { size } = fstatSync(file);
    requireBytes(path, size, limit);
    for (let total = 0; ;) {
      const piece = Buffer.allocUnsafe(Math.max(size - total, 1 << 16));
      const length = readSync(file, piece);
      if (length === 0) return pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
      requireBytes(path, (total += length), limit);
      pieces.push(piece.subarray(0, length));
    }
  } finally {
    closeSync(file);
  }
}

/** Any failure becomes a refusal that names the file. */
export function readBytes(path: string, limit: number): Buffer {
  try {
    return readLimited(path, limit);
  } catch (error) {
    throw new Refusal(say('command.cannotRead', { name: shownName(path), cause: causeOf(error) }));
  }
}

export const readText = (path: string, limit: number) => decodeText(readBytes(path, limit));

export async function readStandardInput(limit: number): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let total = 0;
  try {
    for await (const piece of process.stdin as AsyncIterable<Buffer>) {
      requireBytes('stdin', (total += piece.length), limit);
      pieces.push(piece);
    }
  } catch (error) {
    throw new Refusal(say('command.cannotRead', { name: 'stdin', cause: causeOf(error) }));
  }
  return Buffer.concat(pieces);
}

/** A regular file's device and inode, which are the same through every link and spelling of its path. */
function identityOf(file: string | number): string | undefined {
  try {
    const options = { bigint: true } as const;
    const stats = typeof file === 'number' ? fstatSync(file, options) : statSync(file, options);
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    // Whoever goes on to read or write the file reports what is wrong with it.
    return undefined;
  }
}

/** Each argument is a path or a file descriptor. */
export function isSameFile(one: string | number, other: string | number): boolean {
  const identity = identityOf(one);
  return identity !== undefined && identity === identityOf(other);
}
