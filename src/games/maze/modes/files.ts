import { signal } from '@preact/signals';
import { say, sentences, type Phrase } from '../../../core/language/phrase';
import type { Origin } from '../../../session/formats';
import type { BackgroundWork, Host, NoticeAction } from '../../../session/host';
import type { OpenedFile, Opener, SharedFile } from '../../../session/files';
import type { Maze } from '../rules/maze';
import { isPicture, LARGEST_FILE, LARGEST_PICTURE } from '../rules/files/file-kinds';
import { mazeIn } from '../rules/files/png-chunk';
import type { Given } from '../rules/reading/given';
import type { Reading } from '../rules/reading/legend';
import { MAZE_FILE, writeMaze } from '../rules/files/write';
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

/** A file's legend, waiting to be put right by the player. */
export interface Review {
  reading: Reading;
  settle: (maze: Maze) => void;
}

/** Reads a file, hands its maze to `use`, and says what was chosen, with a way to choose otherwise. */
export function mazeOpener({ host, work, use, remarkOn }: Reader) {
  const review = signal<Review | undefined>();

  async function take(maze: Maze, origin: Origin, notes: Phrase[], action?: NoticeAction) {
    if (!(await use(maze, origin))) return;
    const remark = remarkOn?.(maze);
    const all = [...notes, ...(remark ? [remark.text] : [])];
    if (all.length > 0) host.tell(sentences(...all), remark?.action ?? action);
  }

  async function open(file: OpenedFile, given?: Given): Promise<void> {
    const exported = mazeIn(file.bytes);
    if (exported) return take(exported, file.origin, []);
    const source = isPicture(file.bytes)
      ? await host.readPixels(file, LARGEST_PICTURE)
      : file.bytes;
    const reading = await work.run('read', { source, given });
    if (!reading) return;
    const settle = (maze: Maze) => void host.tryLater(() => take(maze, file.origin, []));
    const showLegend = () => void (review.value = { reading, settle });
    if (reading.doubt) return showLegend();
    const { maze, notes, otherWall: wall } = reading;
    const action =
      wall === undefined
        ? { label: say('maze.changeLegend'), run: showLegend }
        : {
            label: say('maze.swapWalls', { wall }),
            run: () => void host.tryLater(() => open(file, { wall: [wall] })),
          };
    await take(maze, file.origin, notes, action);
  }
  const opener: Opener = { maxBytes: LARGEST_FILE.page, open };
  return { ...opener, review, take };
}

export type MazeOpener = ReturnType<typeof mazeOpener>;
