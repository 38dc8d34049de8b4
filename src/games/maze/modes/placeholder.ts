// The maze of a first visit is a placeholder, which a dropped answer may replace. Any other maze on the screen was
// chosen by somebody, and is not replaced without asking.
import type { Maze } from '../rules/maze';

const placeholders = new WeakSet<Maze>();

export function asPlaceholder(maze: Maze): Maze {
  placeholders.add(maze);
  return maze;
}

/** Call this when a maze is saved, printed or shared. Answers to it may come back, so it is no longer a placeholder. */
export function handOut(maze: Maze): Maze {
  placeholders.delete(maze);
  return maze;
}

export const isPlaceholder = (maze: Maze) => placeholders.has(maze);
