import type { OpenedFile } from '../../../session/files';
import { defineHandover } from '../../../session/handover';
import type { Maze } from '../rules/maze';

/** What each mode takes from the others. */
export interface MazeParcels {
  walk: Maze | OpenedFile;
  solve: Maze;
}

export const handOver = defineHandover<MazeParcels>();
