import { say, sentences, type Phrase } from '../../../core/phrase';
import { Background } from '../../../platform/background';
import type { OpenedFile } from '../../../platform/files';
import { attemptLater, tell, type Notice } from '../../../ui/notice';
import type { Maze } from '../rules/maze';
import type { MazeJobs } from './maze.worker';

export const newWork = () =>
  new Background<MazeJobs>(() => new Worker(new URL('./maze.worker.ts', import.meta.url)));

export type Work = ReturnType<typeof newWork>;

export interface Remark {
  text: Phrase;
  action?: Notice['action'];
}

/** Reads a file, hands its maze to `use`, and says what was chosen, with a way to choose otherwise. */
export async function openMaze(
  work: Work,
  file: OpenedFile,
  use: (maze: Maze) => Promise<void> | void,
  remarkOn?: (maze: Maze) => Remark | undefined,
  wall?: string,
): Promise<void> {
  const reading = await work.run('read', { bytes: file.bytes, wall });
  if (!reading) return;
  const { maze, otherWall } = reading;
  await use(maze);
  const remark = remarkOn?.(maze);
  const swap =
    otherWall === undefined
      ? undefined
      : {
          label: say('maze.swapWalls', { wall: otherWall }),
          run: () => void attemptLater(() => openMaze(work, file, use, remarkOn, otherWall)),
        };
  const notes = [...reading.notes, ...(remark ? [remark.text] : [])];
  if (notes.length > 0) tell(sentences(...notes), remark?.action ?? swap);
}
