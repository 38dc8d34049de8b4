export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += 8192) {
    // Spreading a typed array into the call is several times slower.
    const piece = bytes.subarray(start, start + 8192);
    binary += Reflect.apply(String.fromCharCode, undefined, piece) as string;
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Packs zeros and ones into Base64, eight to a byte, with the lowest bit first. */
export function packBits(bits: Uint8Array): string {
  const bytes = new Uint8Array(Math.ceil(bits.length / 8));
  for (let index = 0; index < bits.length; index++) bytes[index >> 3] |= bits[index] << (index & 7);
  return toBase64(bytes);
}

export function unpackBits(text: string, count: number): Uint8Array {
  const bytes = fromBase64(text);
  if (bytes.length !== Math.ceil(count / 8)) throw new RangeError('Wrong number of bits');
  const bits = new Uint8Array(count);
  for (let index = 0; index < count; index++) bits[index] = (bytes[index >> 3] >> (index & 7)) & 1;
  return bits;
}

export const sameBytes = (a: Uint8Array, b: Uint8Array) =>
  a.length === b.length && a.every((byte, index) => byte === b[index]);

/** The FNV-1a hash of a text. Seeds are hashed with it, so it must never change. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return hash;
}
