// A wide level is shown on an upright screen with its rows and columns swapped. Saves and links never hold this form.
import { positionOf, type Cell, type Maze } from '../maze';
import { levelFrom, SYMBOLS, type Level, type Place } from './level';

/** A guard steps sideways first, which would not be true of a turned level. */
export const canTurn = ({ maze, things }: Level) =>
  maze.width > maze.height && !things.includes(SYMBOLS.guard);

/** Down and right change places, and so do up and left. Turning twice gives the first direction again. */
export const turnDirection = (direction: number) => direction ^ 1;

export function turnCell(maze: Maze, cell: Cell): Cell {
  const { x, y } = positionOf(maze, cell);
  return x * maze.height + y;
}

export const turnPlace = ({ maze }: Level, place: Place): Place => ({
  ...place,
  cell: turnCell(maze, place.cell),
});

export function turnLevel({ maze, things }: Level): Level {
  const rows = new Array<string>(maze.width).fill('');
  Array.from(things).forEach((thing, cell) => {
    const gate = SYMBOLS.gates.indexOf(thing);
    rows[cell % maze.width] += gate < 0 ? thing : SYMBOLS.gates[turnDirection(gate)];
  });
  return levelFrom(rows.join('/'));
}
