// The maze of a first visit is only there to be looked at. Any other maze on the screen is somebody's choice,
// which a pupil's answer must not replace unasked.
import type { Maze } from '../rules/maze';

const placeholders = new WeakSet<Maze>();

export function asPlaceholder(maze: Maze): Maze {
  placeholders.add(maze);
  return maze;
}

/** Call when a maze is saved, printed or shared, since answers to it may come back. */
export function handOut(maze: Maze): Maze {
  placeholders.delete(maze);
  return maze;
}

export const isPlaceholder = (maze: Maze) => placeholders.has(maze);
