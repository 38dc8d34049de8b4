// Which pixels of a picture are ink, and where among the ink its maze lies.
import { clamp, type Box } from '../../../../core/geometry';
import type { Pixels, Size } from '../../../../core/limits';

/** One byte a pixel, which is 1 for ink. */
export interface Ink extends Size {
  marks: Uint8Array;
}

/** A pixel that is this much darker than the paper can be told from it. */
const FAINTEST = 35;
/** How large a piece has to be, beside the largest, to belong to the maze. A small maze's caption passes the first. */
const LARGE_SHARES = [0.15, 0.45];

/**
 * Each pixel's lightness on white paper. Unless `seesColour` is set, a bright colour is white,
 * since it is a solution or a mark far more often than a wall.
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

/** The picture's dark ink, and its faint ink, which takes in grey too. */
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

/** The box around a joined piece of ink. */
interface Piece extends Box {
  /** How many unbroken stretches of a row it consists of. A plain border has at most two a row. */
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
      // A whole run of a row is taken at once, and each run that touches it is noted once.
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

/** The box around the large pieces. Letters, figures and ruled lines are small in at least one direction. */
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

/** Draws a box in to the outermost rows and columns that are mostly ink, as the sides of a frame are. */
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

/** Where the frame of a maze may be, the likeliest first. The maze may lie inside a border of the page. */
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
