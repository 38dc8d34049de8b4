import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import { makeBoard, type Board } from '../board/board';
import { requireFit, requireMixed } from './board-text';

const HEADER = 4;

/** The third and fourth bytes give the number of mines, and so the length. A text is very unlikely to match that. */
export const looksLikeMbf = (bytes: Uint8Array) =>
  bytes.length >= HEADER && bytes.length === HEADER + 2 * (256 * bytes[2] + bytes[3]);

export function readMbf(bytes: Uint8Array, largestSide: number): Board {
  const [width = 0, height = 0, high = 0, low = 0] = bytes;
  if (!looksLikeMbf(bytes))
    throw new Refusal(
      say('mines.mbfLength', { found: bytes.length, expected: HEADER + 2 * (256 * high + low) }),
    );
  requireFit({ width, height }, largestSide);
  const mines = new Uint8Array(width * height);
  for (let at = HEADER; at < bytes.length; at += 2) {
    const x = bytes[at];
    const y = bytes[at + 1];
    if (x >= width || y >= height || mines[y * width + x])
      throw new Refusal(say('mines.mbfMine', { number: (at - HEADER) / 2 + 1, x, y }));
    mines[y * width + x] = 1;
  }
  return requireMixed(makeBoard({ width, height }, mines));
}

export function writeMbf({ width, height, mines, mineCount }: Board): Uint8Array<ArrayBuffer> {
  const places = [...mines.keys()].flatMap((cell) =>
    mines[cell] ? [cell % width, Math.floor(cell / width)] : [],
  );
  return Uint8Array.from([width, height, mineCount >> 8, mineCount & 255, ...places]);
}
