import { useEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { paintText, type Brush } from '../../../platform/brush';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { pixelOf } from '../art/pixel';
import { neighbour, DOWN, positionOf, RIGHT, type Cell, type Maze } from '../rules/maze';
import type { Grid } from '../rules/reading/grid';

/** The longer side of the picture, in canvas pixels. */
const LONGER_SIDE = 960;
/** A cell must be this many pixels wide to show its symbol. */
const SMALLEST_LETTERED = 20;
/** The path is at least as wide as the picture divided by this, so that it is visible on a phone. */
const THINNEST_PATH = 120;
/** This orange stands out from both wall and floor, in both themes. */
const PATH_COLOUR = '#f0620f';

/** A path of more cells than this is too slow to draw as a line. */
const LONGEST_LINE = 5000;

type Path = Int32Array | Cell[];

interface Props {
  maze: Maze;
  /** The file's own symbols, to show in the cells. */
  grid?: Grid;
  /** The cells of a path, in any order. */
  path?: Path;
  ends: Partial<Record<'start' | 'end', Cell>>;
  /** A cell to circle as wrong. */
  fault?: Cell;
  onPick?: (cell: Cell) => void;
}

const cellSideOf = ({ width, height }: Maze) =>
  clamp(Math.floor(LONGER_SIDE / Math.max(width, height)), 1, 96);

/** Draws a line through the middles of the cells. In a large maze the line is wider than a cell. */
function paintPath(brush: Brush, maze: Maze, path: Path, side: number) {
  const cells = new Set(path);
  brush.beginPath();
  for (const cell of cells) {
    const { x, y } = positionOf(maze, cell);
    const lineTo = (right: number, down: number) => {
      brush.moveTo(side * (x + 0.5), side * (y + 0.5));
      brush.lineTo(side * (x + 0.5 + right), side * (y + 0.5 + down));
    };
    // A cell with no neighbour on the path still shows, as a dot.
    lineTo(cells.has(neighbour(maze, cell, RIGHT)) ? 1 : 0.001, 0);
    if (cells.has(neighbour(maze, cell, DOWN))) lineTo(0, 1);
  }
  const longerSide = Math.max(brush.canvas.width, brush.canvas.height);
  brush.lineWidth = Math.max(0.6 * side, longerSide / THINNEST_PATH);
  brush.lineCap = 'round';
  brush.strokeStyle = PATH_COLOUR;
  brush.stroke();
}

/** Paints pixel by pixel, because a large maze has too many walls to draw each as a shape. */
function paintWalls(brush: Brush, { width, height, walls }: Maze, side: number): void {
  const image = brush.createImageData(brush.canvas.width, brush.canvas.height);
  const pixels = new Int32Array(image.data.buffer);
  const ink = pixelOf(palette.value.ink) | 0;
  const rowLength = side * width;
  for (let y = 0; y < height; y++) {
    const first = y * side * rowLength;
    for (let x = 0; x < rowLength; x++)
      if (walls[y * width + Math.floor(x / side)]) pixels[first + x] = ink;
    for (let copy = 1; copy < side; copy++)
      pixels.copyWithin(first + copy * rowLength, first, first + rowLength);
  }
  brush.putImageData(image, 0, 0);
}

/** Covers a very long path with squares as wide as its line would be. There are far fewer of those than cells. */
function paintLongPath(brush: Brush, maze: Maze, path: Path, side: number): void {
  const cellsPerSquare = Math.ceil(Math.max(maze.width, maze.height) / THINNEST_PATH);
  const isCovered = new Uint8Array(THINNEST_PATH * THINNEST_PATH);
  for (let index = 0; index < path.length; index++) {
    const x = Math.floor((path[index] % maze.width) / cellsPerSquare);
    const y = Math.floor(path[index] / maze.width / cellsPerSquare);
    isCovered[y * THINNEST_PATH + x] = 1;
  }
  const size = side * cellsPerSquare;
  brush.fillStyle = PATH_COLOUR;
  isCovered.forEach((covered, square) => {
    const x = square % THINNEST_PATH;
    const y = Math.floor(square / THINNEST_PATH);
    if (covered) brush.fillRect(size * x, size * y, size, size);
  });
}

function paint(canvas: HTMLCanvasElement, { grid, maze, path }: Props): void {
  const side = cellSideOf(maze);
  const brush = canvas.getContext('2d');
  if (!brush) return;
  const { ink, card } = palette.value;
  paintWalls(brush, maze, side);
  if (path) (path.length > LONGEST_LINE ? paintLongPath : paintPath)(brush, maze, path, side);
  if (!grid || side < SMALLEST_LETTERED || grid.kind === 'picture') return;
  grid.cells.forEach((glyph, cell) => {
    const { x, y } = positionOf(maze, cell);
    const middle = { x: side * (x + 0.5), y: side * (y + 0.5) };
    paintText(brush, grid.glyphs[glyph].symbol, middle, 0.5 * side, maze.walls[cell] ? card : ink);
  });
}

/** A maze in a dialog, with a path through it. */
export function GridPicture(props: Props) {
  const { maze, path, ends, fault, onPick } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = cellSideOf(maze);
  // Painting waits for the next frame, so that it and the opening of the dialog do not make one long task.
  useEffect(() => {
    if (canvas.current) paint(canvas.current, props);
  }, [maze.walls, path]);
  const pick = ({
    offsetX,
    offsetY,
    currentTarget,
  }: MouseEvent & { currentTarget: HTMLElement }) => {
    const x = clamp(
      Math.floor((maze.width * offsetX) / currentTarget.clientWidth),
      0,
      maze.width - 1,
    );
    const y = clamp(
      Math.floor((maze.height * offsetY) / currentTarget.clientHeight),
      0,
      maze.height - 1,
    );
    onPick?.(y * maze.width + x);
  };
  const pin = (role: 'start' | 'end' | 'fault', cell?: Cell) => {
    if (cell === undefined) return null;
    const { x, y } = positionOf(maze, cell);
    const style = {
      left: `${(100 * (x + 0.5)) / maze.width}%`,
      top: `${(100 * (y + 0.5)) / maze.height}%`,
    };
    return (
      <b class={role} style={style}>
        {role !== 'fault' && t(say(`maze.role.${role}`))}
      </b>
    );
  };
  return (
    <div class="grid-picture" aria-hidden="true" style={{ '--aspect': maze.width / maze.height }}>
      <canvas
        ref={canvas}
        width={side * maze.width}
        height={side * maze.height}
        class={onPick && 'pickable'}
        onClick={pick}
      />
      {pin('start', ends.start)}
      {pin('end', ends.end)}
      {pin('fault', fault)}
    </div>
  );
}
