import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { paintText } from '../../../platform/brush';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { beside, DOWN, placeOf, RIGHT, type Cell, type Maze } from '../rules/maze';
import type { Grid } from '../rules/reading/grid';

/** Canvas pixels. */
const LONGER_SIDE = 960;
const SMALLEST_LETTERED = 20;
/** The way is at least this part of the picture wide, so that it shows on a phone. */
const THINNEST_WAY = 120;
/** It stands out from wall and floor in both themes. */
const WAY_COLOUR = '#f0620f';

interface Props {
  maze: Maze;
  /** The file's own symbols, to show in the cells. */
  grid?: Grid;
  /** Its cells, in any order. */
  way?: Iterable<Cell>;
  ends: Partial<Record<'start' | 'end', Cell>>;
  /** A cell to ring. */
  fault?: Cell;
  onPick?: (cell: Cell) => void;
}

/** A line through the middles of the cells, which in a large maze is wider than they are. */
function paintWay(brush: CanvasRenderingContext2D, maze: Maze, way: Iterable<Cell>, side: number) {
  const cells = new Set(way);
  brush.beginPath();
  for (const cell of cells) {
    const { x, y } = placeOf(maze, cell);
    const lineTo = (right: number, down: number) => {
      brush.moveTo(side * (x + 0.5), side * (y + 0.5));
      brush.lineTo(side * (x + 0.5 + right), side * (y + 0.5 + down));
    };
    // A cell with no neighbour on the way still shows, as a dot.
    lineTo(cells.has(beside(maze, cell, RIGHT)) ? 1 : 0.001, 0);
    if (cells.has(beside(maze, cell, DOWN))) lineTo(0, 1);
  }
  const longerSide = Math.max(brush.canvas.width, brush.canvas.height);
  brush.lineWidth = Math.max(0.6 * side, longerSide / THINNEST_WAY);
  brush.lineCap = 'round';
  brush.strokeStyle = WAY_COLOUR;
  brush.stroke();
}

function paint(canvas: HTMLCanvasElement, { grid, maze, way }: Props): void {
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
    const { x, y } = placeOf(maze, cell);
    let length = 0;
    while (x + length < width && walls[cell + length]) length++;
    if (length > 0) fill(x, y, length);
    cell += Math.max(0, length - 1);
  }
  if (way) paintWay(brush, maze, way, side);
  if (!grid || side < SMALLEST_LETTERED || grid.kind === 'picture') return;
  grid.cells.forEach((sign, cell) => {
    const { x, y } = placeOf(maze, cell);
    const middle = { x: side * (x + 0.5), y: side * (y + 0.5) };
    paintText(brush, grid.signs[sign].symbol, middle, 0.5 * side, walls[cell] ? card : ink);
  });
}

/** A maze in a dialog, with a way through it. */
export function GridPicture(props: Props) {
  const { maze, way, ends, fault, onPick } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, props);
  }, [maze.walls, way]);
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
    const { x, y } = placeOf(maze, cell);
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
