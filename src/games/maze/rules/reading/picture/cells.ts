// Decides which cells of a picture are walls, once its rows and columns are known.
import { clamp, range } from '../../../../../core/geometry';
import type { Ink } from './ink';
import type { Band, Lattice } from './lattice';

export interface PictureCells {
  columns: Band[];
  rows: Band[];
  /** Each cell's share of ink, from 0 to 1. */
  shares: Float32Array;
  /** Whether the outermost cells are a line that was drawn round the maze. */
  hasOuterLine: boolean;
}

/** Where a band is sampled, as fractions of its length. They avoid its edges, and a letter cannot cover them all. */
const SAMPLES = [0.2, 0.35, 0.5, 0.65, 0.8];

/** Returns the samples of a band. Each is one pixel, or three for a thin line that may lie a little to one side. */
function samplesIn({ from, length }: Band, limit: number, hasHairlines: boolean): number[][] {
  const pixelAt = (fraction: number, offset = 0) =>
    clamp(Math.floor(from + fraction * length) + offset, 0, limit - 1);
  if (hasHairlines && length < 3) return [[-1, 0, 1].map((offset) => pixelAt(0.5, offset))];
  return (length < 6 ? [0.5] : SAMPLES).map((fraction) => [pixelAt(fraction)]);
}

function sharesOf(
  { width, height, marks }: Ink,
  columns: Band[],
  rows: Band[],
  hasHairlines: boolean,
) {
  const across = columns.map((column) => samplesIn(column, width, hasHairlines));
  const shares = new Float32Array(columns.length * rows.length);
  rows.forEach((row, y) => {
    const down = samplesIn(row, height, hasHairlines);
    across.forEach((places, x) => {
      let inked = 0;
      for (const ys of down)
        for (const xs of places)
          inked += Number(ys.some((top) => xs.some((left) => marks[top * width + left] === 1)));
      shares[y * columns.length + x] = inked / (down.length * places.length);
    });
  });
  return shares;
}

const everyOther = (bands: Band[], first: number) =>
  bands.filter((_, index) => index % 2 === first);

/**
 * Lines in a picture can mean four things: walls between rooms, a grid or outline around filled cells, a stroke through
 * the middles of wall cells, or the cells themselves with paper between them. The way that the lines connect tells
 * which it is.
 */
export function cellsIn({ columns, rows, kind }: Lattice, ink: Ink, faint: Ink): PictureCells {
  const hasHairlines = kind === 'lines' && columns[1].length >= 5;
  const shares = sharesOf(ink, columns, rows, hasHairlines);
  const asDrawn = { columns, rows, shares, hasOuterLine: kind === 'lines' };
  if (kind !== 'lines') return asDrawn;
  const pick = (first: number, from: Ink): PictureCells => {
    const picked = { columns: everyOther(columns, first), rows: everyOther(rows, first) };
    const ownShares = sharesOf(from, picked.columns, picked.rows, hasHairlines);
    return { ...picked, shares: ownShares, hasOuterLine: first === 0 };
  };
  const isThin = columns[0].length < 0.8 * columns[1].length;
  const isThick = columns[0].length > 2 * columns[1].length;
  if (!isThin && !isThick) return asDrawn;

  const width = columns.length;
  const isInk = (cell: number) => shares[cell] > 0.5;
  // A segment is the part of a line between two crossings, with a room on either side.
  const segments = range(shares.length).flatMap((cell) => {
    const x = cell % width;
    const y = Math.floor(cell / width);
    const isInner = x > 0 && y > 0 && x < width - 1 && y < rows.length - 1;
    return isInner && (x + y) % 2 === 1 ? { cell, along: x % 2 ? 1 : width } : [];
  });
  if (isThick) return segments.some(({ cell }) => isInk(cell)) ? asDrawn : pick(0, ink);

  const darkRooms = pick(1, ink);
  const rooms = darkRooms.shares.some((share) => share > 0.5) ? darkRooms : pick(1, faint);
  const isFilled = (cell: number) =>
    rooms.shares[(Math.floor(cell / width) >> 1) * rooms.columns.length + ((cell % width) >> 1)] >
    0.5;
  const betweenOpen = segments.filter(({ cell, along }) => {
    const side = along === 1 ? width : 1;
    return !isFilled(cell - side) && !isFilled(cell + side);
  });
  const drawn = betweenOpen.filter(({ cell }) => isInk(cell)).length;
  const hasFilled = rooms.shares.some((share) => share > 0.5);
  if (hasFilled && (drawn === 0 || drawn === betweenOpen.length)) return rooms;
  const areAllJoined = segments.every(
    ({ cell, along }) => isInk(cell) || !isInk(cell - along) || !isInk(cell + along),
  );
  return hasFilled && areAllJoined ? pick(0, ink) : asDrawn;
}
