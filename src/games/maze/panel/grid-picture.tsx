import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { paintText } from '../../../platform/brush';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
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

interface Props {
  maze: Maze;
  /** The file's own symbols, to show in the cells. */
  grid?: Grid;
  /** The cells of a path, in any order. */
  path?: Iterable<Cell>;
  ends: Partial<Record<'start' | 'end', Cell>>;
  /** A cell to circle as wrong. */
  fault?: Cell;
  onPick?: (cell: Cell) => void;
}

/** Draws a line through the middles of the cells. In a large maze the line is wider than a cell. */
function paintPath(
  brush: CanvasRenderingContext2D,
  maze: Maze,
  path: Iterable<Cell>,
  side: number,
) {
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

function paint(canvas: HTMLCanvasElement, { grid, maze, path }: Props): void {
  const { width, height, walls } = maze;
  const side = clamp(Math.floor(LONGER_SIDE / Math.max(width, height)), 1, 96);
  const brush = Object.assign(canvas, { width: side * width, height: side * height }).getContext(
    '2d',
  );
  if (!brush) return;
  const { ink, card } = palette.value;
  const fill = (x: number, y: number, length = 1) =>
    brush.fillRect(side * x, side * y, side * length, side);
  brush.fillStyle = ink;
  for (let cell = 0; cell < walls.length; cell++) {
    const { x, y } = positionOf(maze, cell);
    let length = 0;
    while (x + length < width && walls[cell + length]) length++;
    if (length > 0) fill(x, y, length);
    cell += Math.max(0, length - 1);
  }
  if (path) paintPath(brush, maze, path, side);
  if (!grid || side < SMALLEST_LETTERED || grid.kind === 'picture') return;
  grid.cells.forEach((glyph, cell) => {
    const { x, y } = positionOf(maze, cell);
    const middle = { x: side * (x + 0.5), y: side * (y + 0.5) };
    paintText(brush, grid.glyphs[glyph].symbol, middle, 0.5 * side, walls[cell] ? card : ink);
  });
}

/** A maze in a dialog, with a path through it. */
export function GridPicture(props: Props) {
  const { maze, path, ends, fault, onPick } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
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
      <canvas ref={canvas} class={onPick && 'pickable'} onClick={pick} />
      {pin('start', ends.start)}
      {pin('end', ends.end)}
      {pin('fault', fault)}
    </div>
  );
}
