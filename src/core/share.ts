import { fromBase64, toBase64 } from './bytes';
import { MEGABYTE, requireBytes } from './limits';
import { say } from './phrase';
import { Refusal } from './refusal';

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

/** A file as the text of a link, or nothing if that would be too long. Gzip's checksum shows any change. */
export async function packShared(file: Bytes): Promise<string | undefined> {
  if (file.length > LARGEST_SHARED) return undefined;
  const packed = toBase64(await through(file, new CompressionStream('gzip'), Infinity));
  const payload = `${VERSION}.${packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  return payload.length > LONGEST_PAYLOAD ? undefined : payload;
}

export async function unpackShared(payload: string): Promise<Bytes> {
  const [, version = '', packed = ''] = /^(\d+)\.([\w-]+)$/.exec(payload) ?? [];
  if (Number(version) > Number(VERSION)) throw new Refusal(say('input.tooNew'));
  try {
    if (version !== VERSION || payload.length > LONGEST_PAYLOAD)
      throw new RangeError('Not a payload');
    return await through(
      fromBase64(packed.replaceAll('-', '+').replaceAll('_', '/')),
      new DecompressionStream('gzip'),
      LARGEST_SHARED,
    );
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(say('input.brokenLink'));
  }
}
