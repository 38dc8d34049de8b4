import { say } from './messages';
import type { Language } from './phrase';
import { Refusal } from './refusal';

/** Without a byte order mark, UTF-16 shows as a zero in every other byte. */
function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 512);
  const zeros = [0, 0];
  head.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (Math.max(...zeros) <= head.length / 4) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decode(bytes: Uint8Array, language: Language): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(language === 'tr' ? 'windows-1254' : 'windows-1250').decode(bytes);
  }
}

/** A file's text with `\n` line ends, whichever editor saved it. */
export function decodeText(bytes: Uint8Array, language: Language): string {
  const [text] = decode(bytes, language).split('\x1a', 1); // DOS ends a file with Ctrl-Z.
  if (text.includes('\0')) throw new Refusal(say.notText);
  return text.replace(/\r*\n|[\r\u0085\u2028\u2029]/g, '\n').replace(/[\ufeff\u200b]/g, '');
}

export interface Line {
  /** Counted from 1, as an editor shows it. */
  number: number;
  text: string;
}

/** The fences of a code block, which come along when text is copied from a chat, read as blank lines. */
export function numberedLines(text: string): Line[] {
  return text
    .split('\n')
    .map((line, index) => ({ number: index + 1, text: line.startsWith('```') ? '' : line }));
}

/** For comparing typed words: no case, no accents, and Turkish `ı` and `İ` read as `i`. */
export function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ı', 'i');
}

/** The value that occurs most often; of several, the one that got there first. */
export function commonest<T>(values: readonly T[]): T {
  const counts = new Map<T, number>();
  let best = values[0];
  for (const value of values) {
    const seen = (counts.get(value) ?? 0) + 1;
    counts.set(value, seen);
    if (seen > (counts.get(best) ?? 0)) best = value;
  }
  return best;
}

/** Minutes and seconds, such as `1:05` or `1:05.27`. */
export function clockText(milliseconds: number, decimals = 0): string {
  const seconds = Math.floor(milliseconds / 1000);
  const fraction = String(Math.floor(milliseconds) % 1000)
    .padStart(3, '0')
    .slice(0, decimals);
  const whole = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return fraction ? `${whole}.${fraction}` : whole;
}
