import { fromBase64, toBase64 } from '../bytes';
import { MEGABYTE, requireBytes } from '../limits';
import { say, type Phrase } from '../language/phrase';
import { Refusal } from '../refusal';

const VERSION = '1';
/** Chat programs and some browsers cut longer addresses. */
export const LONGEST_PAYLOAD = 8000;
export const LARGEST_SHARED = 5 * MEGABYTE;

type Bytes = Uint8Array<ArrayBuffer>;

async function through(
  bytes: Bytes,
  stream: CompressionStream | DecompressionStream,
  limit: number,
): Promise<Bytes> {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const pieces: Bytes[] = [];
  for (let total = 0, piece = await reader.read(); !piece.done; piece = await reader.read()) {
    requireBytes('URL', (total += piece.value.length), limit);
    pieces.push(piece.value);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** Turns a file into text that can stand in an address. Gzip's checksum reveals a link that was cut or changed. */
export async function pack(file: Bytes): Promise<string> {
  const packed = toBase64(await through(file, new CompressionStream('gzip'), Infinity));
  return `${VERSION}.${packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Refuses a file of more than `limit` bytes. `ifBroken` is the message for a payload that was cut or changed. */
export async function unpack(payload: string, limit: number, ifBroken: Phrase): Promise<Bytes> {
  const [, version = '', packed = ''] = /^(\d+)\.([\w-]+)$/.exec(payload) ?? [];
  if (Number(version) > Number(VERSION)) throw new Refusal(say('input.tooNew'));
  if (version !== VERSION) throw new Refusal(ifBroken);
  try {
    return await through(
      fromBase64(packed.replaceAll('-', '+').replaceAll('_', '/')),
      new DecompressionStream('gzip'),
      limit,
    );
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(ifBroken);
  }
}

/** A file as the payload of a link. Returns undefined if that would be too long. */
export async function packShared(file: Bytes): Promise<string | undefined> {
  if (file.length > LARGEST_SHARED) return undefined;
  const payload = await pack(file);
  return payload.length > LONGEST_PAYLOAD ? undefined : payload;
}

export async function unpackShared(payload: string, limit = LARGEST_SHARED): Promise<Bytes> {
  if (payload.length > LONGEST_PAYLOAD) throw new Refusal(say('input.brokenLink'));
  return unpack(payload, limit, say('input.brokenLink'));
}
