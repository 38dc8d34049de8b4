import type { ClassFolder } from '../rules/marking/class-folder';
import { markClass } from '../rules/marking/mark-class';
import type { Maze } from '../rules/maze';

/** These have a worker of their own, so that no player of the maze loads them. */
export const markingJobs = {
  markClass: ({ folder, onScreen }: { folder: ClassFolder; onScreen?: Maze }) =>
    markClass(folder, onScreen),
};
