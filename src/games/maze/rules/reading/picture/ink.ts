// Decides which pixels of a picture are ink, and where the maze lies among them.
import { clamp, type Box } from '../../../../../core/geometry';
import type { Pixels, Size } from '../../../../../core/limits';

/** `marks` has one byte for each pixel, which is 1 for ink. */
export interface Ink extends Size {
  marks: Uint8Array;
}

/** A pixel that is this much darker than the paper can be told from it. */
const FAINTEST = 35;
/**
 * How large a piece of ink must be, relative to the largest, to belong to the maze. Two shares are tried, because the
 * caption of a small maze passes the first.
 */
const LARGE_SHARES = [0.15, 0.45];

/**
 * Returns each pixel's lightness on white paper. Unless `seesColour` is set, a bright colour counts as white, because
 * it is far more often a solution or a mark than a wall.
 */
function tonesOf({ data }: Pixels, seesColour: boolean): Uint8Array {
  const tones = new Uint8Array(data.length / 4);
  for (let pixel = 0, at = 0; pixel < tones.length; pixel++, at += 4) {
    const most = Math.max(data[at], data[at + 1], data[at + 2]);
    const least = Math.min(data[at], data[at + 1], data[at + 2]);
    const isBright = most >= 128 && most - least > 60;
    const tone = seesColour ? least : isBright ? 255 : most;
    tones[pixel] = 255 - ((255 - tone) * data[at + 3]) / 255;
  }
  return tones;
}

/** Thresholds the picture twice: `dark` has only the dark pixels, and `faint` includes grey ones too. */
export function inksOf(pixels: Pixels, seesColour: boolean): { dark: Ink; faint: Ink } {
  const { width, height } = pixels;
  const tones = tonesOf(pixels, seesColour);
  const counts = new Uint32Array(256);
  for (let pixel = 0; pixel < tones.length; pixel++) counts[tones[pixel]]++;
  const darkest = counts.findIndex((count) => count > tones.length / 5000);
  let paper = 255;
  while (paper > darkest && counts[paper] < tones.length / 200) paper--;
  const below = (threshold: number) => {
    const marks = new Uint8Array(tones.length);
    for (let pixel = 0; pixel < tones.length; pixel++)
      marks[pixel] = Number(tones[pixel] < threshold);
    return { width, height, marks };
  };
  const faintest = paper - FAINTEST;
  return { dark: below(Math.min(faintest, (darkest + paper) / 2)), faint: below(faintest) };
}

export function inkOutside(boxes: Box[], ink: Ink): Ink {
  if (boxes.length === 0) return ink;
  const marks = ink.marks.slice();
  for (const { x, y, width, height } of boxes) {
    const left = clamp(Math.ceil(x), 0, ink.width);
    const right = clamp(Math.floor(x + width), 0, ink.width);
    for (let row = Math.max(0, Math.ceil(y)); row < y + height; row++)
      marks.fill(0, row * ink.width + left, row * ink.width + right);
  }
  return { ...ink, marks };
}

/** The bounding box of a connected piece of ink. */
interface Piece extends Box {
  /** How many horizontal runs of pixels it consists of. A plain border has at most two in each row. */
  runs: number;
}

function piecesOf({ width, marks }: Ink): Piece[] {
  const left = marks.slice();
  const pieces: Piece[] = [];
  for (let first = left.indexOf(1); first >= 0; first = left.indexOf(1, first)) {
    const top = Math.floor(first / width);
    let least = width;
    let most = 0;
    let bottom = top;
    let runs = 0;
    const waiting = [first];
    for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
      if (!left[at]) continue;
      // This is a scanline flood fill. It takes a whole run at once, and queues each run that touches it once.
      const y = Math.floor(at / width);
      const row = y * width;
      let from = at;
      let to = at;
      while (from > row && left[from - 1]) from--;
      while (to < row + width && left[to]) to++;
      left.fill(0, from, to);
      runs++;
      for (const step of [-width, width])
        for (let next = from + step; next < to + step; next++)
          if (left[next] && (next === from + step || !left[next - 1])) waiting.push(next);
      least = Math.min(least, from - row);
      most = Math.max(most, to - row);
      bottom = Math.max(bottom, y);
    }
    pieces.push({ x: least, y: top, width: most - least, height: bottom - top + 1, runs });
  }
  return pieces;
}

/** Returns the box around the large pieces. Letters, figures and ruled lines are small in at least one direction. */
function boxAroundLarge(pieces: Box[], share: number): Box | undefined {
  const narrowness = ({ width, height }: Box) => Math.min(width, height);
  const largest = pieces.reduce((most, piece) => Math.max(most, narrowness(piece)), 0);
  const large = pieces.filter((piece) => narrowness(piece) >= share * largest);
  return large.length === 0 ? undefined : large.reduce(boxAroundBoth);
}

function boxAroundBoth(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** Shrinks a box to the outermost rows and columns that are mostly ink, as the sides of a frame are. */
function frameWithin(box: Box, { width, marks }: Ink): Box {
  const columns = new Uint32Array(box.width);
  const rows = new Uint32Array(box.height);
  for (let y = 0; y < box.height; y++)
    for (let x = 0, at = (box.y + y) * width + box.x; x < box.width; x++, at++) {
      columns[x] += marks[at];
      rows[y] += marks[at];
    }
  const [across, down] = [columns, rows].map((counts) => {
    const least = 0.45 * counts.reduce((most, count) => Math.max(most, count));
    const from = counts.findIndex((count) => count >= least);
    let to = counts.length;
    while (counts[to - 1] < least) to--;
    return { from, length: to - from };
  });
  return {
    x: box.x + across.from,
    y: box.y + down.from,
    width: across.length,
    height: down.length,
  };
}

/** Returns the boxes in which the maze's frame may be, the most likely first. The page may have a border of its own. */
export function framesIn(ink: Ink): Box[] {
  const pieces = piecesOf(ink);
  const outer = boxAroundLarge(pieces, LARGE_SHARES[0]);
  if (!outer) return [];
  const inner = pieces.filter(
    ({ width, height, runs }) => width < outer.width || height < outer.height || runs > 2 * height,
  );
  const boxes = [pieces, inner]
    .flatMap((among) => LARGE_SHARES.flatMap((share) => boxAroundLarge(among, share) ?? []))
    .filter(({ width, height }) => Math.max(width / outer.width, height / outer.height) > 1 / 3);
  const distinct = new Map(boxes.map((box) => [[box.x, box.y, box.width, box.height].join(), box]));
  return [...distinct.values()].map((box) => frameWithin(box, ink));
}
