import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { requireBytes } from '../core/limits';
import { say, type Phrase } from '../core/phrase';
import { excerpt, Refusal } from '../core/refusal';
import { decodeText } from '../core/text';

export const STANDARD_STREAM = '-';

const CAUSES: Partial<Record<string, Phrase>> = {
  ENOENT: say('command.noSuchFile'),
  ENOTDIR: say('command.noSuchFile'),
  EISDIR: say('command.isFolder'),
  EACCES: say('command.notAllowed'),
  EPERM: say('command.notAllowed'),
  EROFS: say('command.notAllowed'),
};

export const shownName = (path: string) => excerpt(path, 200);

function causeOf(error: unknown): Phrase | string {
  if (error instanceof Refusal) throw error;
  const { code = 'EIO' } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? code;
}

/** Reads in pieces, since a pipe or a device tells its size only by going on. */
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

/** Whatever goes wrong is told as a refusal that names the file. */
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
  for await (const piece of process.stdin as AsyncIterable<Buffer>) {
    requireBytes('stdin', (total += piece.length), limit);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** Writes beside the file and then renames, so that a failure leaves the old one as it was. */
export function writeWhole(path: string, content: Uint8Array | string): void {
  let draft: string | undefined;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) return writeFileSync(path, content);
    const target = old ? realpathSync(path) : path;
    draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, content, { mode: old?.mode });
    renameSync(draft, target);
  } catch (error) {
    if (draft && existsSync(draft)) rmSync(draft);
    throw new Refusal(say('command.cannotWrite', { name: shownName(path), cause: causeOf(error) }));
  }
}

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new Refusal(say('command.cannotWrite', { name: shownName(path), cause: causeOf(error) }));
  }
}

export function writeOutput(path: string, content: Uint8Array): void {
  if (path === STANDARD_STREAM) process.stdout.write(content);
  else writeWhole(path, content);
}
