import { signal } from '@preact/signals';
import { say, sentences, type Phrase } from '../../../core/language/phrase';
import type { OpenedFile, Opener, SharedFile } from '../../../session/files';
import type { Origin } from '../../../session/formats';
import type { BackgroundWork, Host, NoticeAction } from '../../../session/host';
import { isPicture, LARGEST_FILE, LARGEST_PICTURE } from '../rules/files/file-kinds';
import { MAZE_FILE, writeMaze } from '../rules/files/write';
import type { Maze } from '../rules/maze';
import type { Overrides } from '../rules/reading/overrides';
import type { Reading } from '../rules/reading/interpret';
import type { MazeJobs } from './jobs';

export type MazeWork = BackgroundWork<MazeJobs>;

/** What a mode does with the mazes that are opened in it. */
interface MazeReceiver {
  /** Resolves to false if the player keeps the present maze. */
  use: (maze: Maze, origin: Origin) => Promise<boolean>;
  /** A notice to show once the maze is in use, with its button. */
  remarkOn?: (maze: Maze) => { text: Phrase; action?: NoticeAction } | undefined;
}

/** A file as it was read, for the dialog in which the player corrects its legend. */
export interface LegendReview {
  reading: Reading;
  confirm: (maze: Maze) => void;
}

export const sharedMaze = (maze: Maze): SharedFile => ({
  name: MAZE_FILE,
  content: writeMaze(maze),
});

/** What the worker reads a maze from. A picture is decoded first, by the browser. */
export const sourceOf = async (host: Host, file: OpenedFile) =>
  isPicture(file.bytes) ? host.readPixels(file, LARGEST_PICTURE[file.origin.kind]) : file.bytes;

/** Reads a maze file for a mode. It tells the player what it assumed, and offers a way to correct that. */
export class MazeOpener implements Opener {
  readonly maxBytes = LARGEST_FILE.page;
  readonly review = signal<LegendReview | undefined>();

  constructor(
    private readonly host: Host,
    private readonly work: MazeWork,
    private readonly receiver: MazeReceiver,
  ) {}

  async open(file: OpenedFile): Promise<void> {
    const embedded = isPicture(file.bytes) ? await this.work.run('mazeInPng', file.bytes) : 'none';
    if (embedded === 'none') await this.read(file);
    else if (embedded) await this.use(embedded, file.origin);
  }

  /** Gives a maze to the mode, and then shows the notes about it. */
  async use(maze: Maze, origin: Origin, notes: Phrase[] = [], action?: NoticeAction) {
    if (!(await this.receiver.use(maze, origin))) return;
    const remark = this.receiver.remarkOn?.(maze);
    const texts = remark ? [...notes, remark.text] : notes;
    if (texts.length > 0) this.host.tell(sentences(...texts), remark?.action ?? action);
  }

  private async read(file: OpenedFile, overrides?: Overrides): Promise<void> {
    const { host } = this;
    const reading = await this.work.run('read', { source: await sourceOf(host, file), overrides });
    if (!reading) return;
    const confirm = (maze: Maze) => void host.tryAsync(() => this.use(maze, file.origin));
    const showLegend = () => void (this.review.value = { reading, confirm });
    if (reading.doubt) return showLegend();
    const { maze, notes, otherWall: wall } = reading;
    const action =
      wall === undefined
        ? { label: say('maze.changeLegend'), run: showLegend }
        : {
            label: say('maze.swapWalls', { wall }),
            run: () => void host.tryAsync(() => this.read(file, { wall: [wall] })),
          };
    await this.use(maze, file.origin, notes, action);
  }
}
