import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { say } from '../language/phrase';
import { Refusal } from '../refusal';

/** `replace` takes memory for every match, so a long text is normalised in pieces of about this length. */
const PIECE_LENGTH = 65_536;
/** A file that was converted for Windows more than once has several returns before each `\n`. */
const LINE_END = /\r{1,4}\n|[\r\u0085\u2028\u2029]/g;
const INVISIBLE = /[\0\ufeff\u200b]/g;

/** Makes every line end `\n`, and drops what an editor does not show. */
export function normaliseText(text: string): string {
  const [shown] = text.split('\x1a', 1); // DOS ends a file with Ctrl-Z.
  const pieces: string[] = [];
  for (let from = 0; from < shown.length;) {
    // Each piece includes the line ending that follows it, so that no `\r\n` is cut in two.
    const to = from + PIECE_LENGTH;
    const rest = /^\r{0,4}\n/.exec(shown.slice(to, to + 5))?.[0] ?? '';
    const piece = shown.slice(from, to) + rest;
    pieces.push(piece.replace(INVISIBLE, '').split(LINE_END).join('\n'));
    from += piece.length;
  }
  return pieces.join('');
}

/** Decodes a file as text. Grids and numbers are ASCII, so a wrong guess at the encoding can only spoil a title. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  // eslint-disable-next-line no-control-regex -- no text has two of these in a row
  if (/[\0-\x08]{2}/.test(text.split('\x1a', 1)[0])) throw new Refusal(say('input.notText'));
  return normaliseText(text);
}

export interface Line {
  /** The line's number, counted from 1 as an editor shows it. */
  number: number;
  text: string;
}

const isFilled = (text: string) => text !== '' && /\S/.test(text);

/**
 * The lines that pass `isKept`, which by default are those that are not blank. The others take no memory.
 * The fences of a code block, which come along when text is copied from a chat, read as blank lines.
 */
export function numberedLines(
  text: string,
  isKept: (text: string, number: number) => boolean = isFilled,
): Line[] {
  const lines: Line[] = [];
  for (let from = 0, number = 1; from <= text.length; number++) {
    const lineEnd = text[from] === '\n' ? from : text.indexOf('\n', from);
    const to = lineEnd < 0 ? text.length : lineEnd;
    const line = to === from || text.startsWith('```', from) ? '' : text.slice(from, to);
    if (isKept(line, number)) lines.push({ number, text: line });
    from = to + 1;
  }
  return lines;
}

/** Removes case and accents, for comparing typed words. Turkish `ı` and `İ` both become `i`. */
export function foldCase(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ı', 'i');
}

/** Returns the value that occurs most often. In a tie, it is the one that reached that count first. */
export function mostCommon<T>(values: readonly T[]): T {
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
