import { say, sentences, type Phrase } from '../../../core/phrase';
import type { Origin } from '../../../session/formats';
import type { BackgroundWork, Host, NoticeAction } from '../../../session/host';
import type { OpenedFile, Opener, SharedFile } from '../../../session/mode';
import type { Maze } from '../rules/maze';
import { LARGEST_FILE } from '../rules/read';
import { MAZE_FILE, writeMaze } from '../rules/write';
import type { MazeJobs } from './jobs';

export type MazeWork = BackgroundWork<MazeJobs>;

interface Reader {
  host: Host;
  work: MazeWork;
  /** Says whether the maze was taken. */
  use: (maze: Maze, origin: Origin) => Promise<boolean>;
  remarkOn?: (maze: Maze) => { text: Phrase; action: NoticeAction } | undefined;
}

export const sharedMaze = (maze: Maze): SharedFile => ({
  name: MAZE_FILE,
  content: writeMaze(maze),
});

/** Reads a file, hands its maze to `use`, and says what was chosen, with a way to choose otherwise. */
export function mazeOpener({ host, work, use, remarkOn }: Reader): Opener {
  async function open(file: OpenedFile, wall?: string): Promise<void> {
    const reading = await work.run('read', { bytes: file.bytes, wall });
    if (!reading || !(await use(reading.maze, file.origin))) return;
    const { maze, otherWall } = reading;
    const remark = remarkOn?.(maze);
    const swap =
      otherWall === undefined
        ? undefined
        : {
            label: say('maze.swapWalls', { wall: otherWall }),
            run: () => void host.tryLater(() => open(file, otherWall)),
          };
    const notes = [...reading.notes, ...(remark ? [remark.text] : [])];
    if (notes.length > 0) host.tell(sentences(...notes), remark?.action ?? swap);
  }
  return { maxBytes: LARGEST_FILE.page, open };
}
