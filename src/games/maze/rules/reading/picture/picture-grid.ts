// Finds the grid in a picture of a maze, at any cell size.
import type { Box } from '../../../../../core/geometry';
import type { Pixels } from '../../../../../core/limits';
import { say } from '../../../../../core/language/phrase';
import { Refusal } from '../../../../../core/refusal';
import { gapsOf } from '../../gaps';
import { cornerToCorner, type Cell, type Maze } from '../../maze';
import { requireFit, type Grid } from '../grid';
import { cellsIn, type PictureCells } from './cells';
import { figuresIn } from './figures';
import { framesIn, inkOutside, inksOf, type Ink } from './ink';
import { latticeOf, type Band, type Lattice } from './lattice';

const MOST_UNEVEN_BANDS = 500;
/** In the arcade's own pictures, a room must be this many pixels wide to be read reliably. */
const NARROWEST_OWN_ROOM = 3;

/** The maze that one choice of ink and frame gives. */
interface Detection {
  maze: Maze;
  /** Whether the maze's ends are those of the mouse and the cheese. */
  hasFigures: boolean;
  /** Whether the rows and columns are even, and each cell is plainly ink or paper. */
  isClear: boolean;
  /** The gaps of its outer wall, if it has one. */
  gaps?: Cell[][];
}

function nearestBand(bands: Band[], at: number): number {
  const distances = bands.map(({ from, length }) => Math.abs(from + length / 2 - at));
  return distances.indexOf(distances.reduce((least, each) => Math.min(least, each)));
}

const cellUnder = ({ x, y, width, height }: Box, { columns, rows }: PictureCells): Cell =>
  nearestBand(rows, y + height / 2) * columns.length + nearestBand(columns, x + width / 2);

/** Removes the line, with a door at each end, that the arcade draws around a maze that runs from corner to corner. */
function withoutOwnFrame(maze: Maze): Maze {
  const { width, height, walls, start, end } = maze;
  if (start !== 1 || end !== walls.length - 2 || Math.min(width, height) < 4) return maze;
  const inner = walls
    .subarray(width, -width)
    .filter((_, cell) => cell % width > 0 && cell % width < width - 1);
  return cornerToCorner({ width: width - 2, height: height - 2 }, inner);
}

function detect(lattice: Lattice, ink: Ink, faint: Ink, figures: Box[]): Detection {
  const cells = cellsIn(lattice, ink, faint);
  const ends = figures.map((figure) => cellUnder(figure, cells));
  for (const cell of ends) cells.shares[cell] = 0;
  const size = { width: cells.columns.length, height: cells.rows.length };
  const plain = cornerToCorner(size, Uint8Array.from(cells.shares, Math.round));
  const hasFigures = ends.length > 0;
  // The arcade draws with lines, which run together in the picture of a very large maze.
  const isEven = hasFigures
    ? lattice.kind === 'lines' && lattice.columns[1].length >= NARROWEST_OWN_ROOM
    : lattice.kind !== 'uneven';
  const maze = hasFigures ? { ...plain, start: ends[0], end: ends[1] } : plain;
  return {
    maze: hasFigures && cells.hasOuterLine ? withoutOwnFrame(maze) : maze,
    hasFigures,
    isClear: isEven && cells.shares.every((share) => Math.abs(share - 0.5) > 0.15),
    gaps: gapsOf(plain, false),
  };
}

/** Yields the most likely detections first: by dark ink, then with grey, then with colours. */
function* detectionsIn(pixels: Pixels): Generator<Detection> {
  const figures = figuresIn(pixels);
  for (const seesColour of [false, true]) {
    const { dark, faint } = inksOf(pixels, seesColour);
    for (const ink of [dark, faint]) {
      if (!ink.marks.includes(0)) continue;
      const walls = inkOutside(figures, ink);
      for (const frame of framesIn(walls)) {
        const lattice = latticeOf(walls, frame);
        // A photograph has edges everywhere, and sampling that many cells would be slow.
        const isNoise = lattice.kind === 'uneven' && lattice.columns.length > MOST_UNEVEN_BANDS;
        if (!isNoise) yield detect(lattice, ink, faint, figures);
      }
    }
  }
}

/** If no frame is found, the maze is taken to fill the whole picture. */
function wholePicture(pixels: Pixels): Detection {
  const { dark, faint } = inksOf(pixels, false);
  if (!dark.marks.includes(0) || !dark.marks.includes(1)) throw new Refusal(say('maze.empty'));
  const box = { x: 0, y: 0, width: pixels.width, height: pixels.height };
  return detect(latticeOf(dark, box), dark, faint, []);
}

function bestDetection(pixels: Pixels): Detection {
  const framed: Detection[] = [];
  for (const detection of detectionsIn(pixels)) {
    const { isClear, hasFigures, gaps } = detection;
    if (hasFigures || (isClear && gaps && gaps.length > 0)) return detection;
    if (gaps) framed.push(detection);
  }
  return framed.find(({ isClear }) => isClear) ?? framed.at(0) ?? wholePicture(pixels);
}

export function pictureGrid(pixels: Pixels, limit: number): Grid {
  const { maze, hasFigures, isClear } = bestDetection(pixels);
  const { width, height, walls, start, end } = maze;
  requireFit(maze, limit);
  const dark = walls.reduce((count, wall) => count + wall, 0);
  const glyphs = [' ', '█'].map((symbol, index) => ({
    symbol,
    count: index === 1 ? dark : walls.length - dark,
    cell: walls.indexOf(index),
    line: 0,
    column: 0,
  }));
  return {
    width,
    height,
    kind: 'picture',
    glyphs,
    cells: walls,
    notes: [],
    numbers: [],
    ends: hasFigures ? [start, end] : undefined,
    isUnclear: !isClear,
  };
}
