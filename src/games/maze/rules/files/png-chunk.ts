// The maze that an exported PNG carries beside its pixels. The pixels alone cannot show what lies under
// the mouse, whether the frame belongs to the maze, or the cells of a very large maze.
import { packBits, unpackBits } from '../../../../core/bytes';
import { LARGEST_SIDE, type Maze } from '../maze';

/** The case of these letters tells a viewer to skip the chunk, and an editor to drop it when the pixels change. */
const TYPE = 'maZE';
const SIGNATURE_LENGTH = 8;
/** A chunk has its length and its type before its data, and a checksum after it. */
const CHUNK_OVERHEAD = 12;
const CONTENT = /^(\d{1,4}) (\d{1,4}) (\d{1,7}) (\d{1,7}) ([A-Za-z\d+/]*)$/;

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** Puts the maze before the PNG's closing chunk. */
export function withMaze(png: Uint8Array, maze: Maze): Uint8Array<ArrayBuffer> {
  const { width, height, start, end, walls } = maze;
  const body = new TextEncoder().encode(
    `${TYPE}${width} ${height} ${start} ${end} ${packBits(walls).replaceAll('=', '')}`,
  );
  const at = png.length - CHUNK_OVERHEAD;
  const bytes = new Uint8Array(png.length + body.length + 8);
  bytes.set(png.subarray(0, at));
  viewOf(bytes).setUint32(at, body.length - TYPE.length);
  bytes.set(body, at + 4);
  viewOf(bytes).setUint32(at + 4 + body.length, crc32(body));
  bytes.set(png.subarray(at), bytes.length - CHUNK_OVERHEAD);
  return bytes;
}

function mazeFrom(text: string): Maze | undefined {
  const match = CONTENT.exec(text);
  if (!match) return undefined;
  const [width, height, start, end] = match.slice(1, 5).map(Number);
  const cells = width * height;
  const bits = match[5];
  const fits = Math.max(width, height) <= LARGEST_SIDE.page && Math.max(start, end) < cells;
  if (!fits || bits.length !== Math.ceil((4 * Math.ceil(cells / 8)) / 3)) return undefined;
  return { width, height, start, end, walls: unpackBits(bits, cells) };
}

/** Returns undefined if the picture carries no maze, or a damaged one. */
export function mazeIn(png: Uint8Array): Maze | undefined {
  const view = viewOf(png);
  for (let at = SIGNATURE_LENGTH; at + CHUNK_OVERHEAD <= png.length;) {
    const end = at + CHUNK_OVERHEAD + view.getUint32(at);
    if (end > png.length || textOf(png.subarray(1, 4)) !== 'PNG') return undefined;
    const body = png.subarray(at + 4, end - 4);
    if (textOf(body.subarray(0, TYPE.length)) === TYPE)
      return crc32(body) === view.getUint32(end - 4)
        ? mazeFrom(textOf(body.subarray(TYPE.length)))
        : undefined;
    at = end;
  }
  return undefined;
}
