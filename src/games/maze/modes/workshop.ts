import type { Format } from '../../../storage/format';
import { say, type Phrase } from '../../../core/language/phrase';

import { History } from '../../../session/history';
import type { Host } from '../../../session/host';
import type { Saved } from '../../../session/saved';
import { Workspace } from '../../../session/workspace';

import { mazeFormat } from '../rules/formats';
import type { Maze } from '../rules/maze';
import { asPlaceholder } from './placeholder';

export const TABS = ['make', 'draw', 'solve'] as const;
export type Tab = (typeof TABS)[number];

const UNDO_BYTES = 40_000_000;

/** Earlier releases kept a maze for each tab. Those are only ever read. */
const olderMazeOf = (host: Host, tab: Tab) =>
  host.stored(mazeFormat as Format<Maze | undefined>, () => undefined, `maze:${tab}`).value;

/** The one maze that is made, drawn on and solved, with its one undo. */
export class Workshop extends Workspace<Maze> {
  readonly history = new History<Saved<Maze>>(this.host, {
    read: () => this.saved.peek(),
    write: ({ state, attempt }) => this.slot.store(state, { isTouched: attempt.isTouched }),
    depth: ({ state }) => Math.min(200, Math.floor(UNDO_BYTES / state.walls.length)),
  });

  constructor(host: Host, tab: Tab, first: () => Maze) {
    super(host, {
      format: mazeFormat,
      key: 'maze:workshop',
      first: () => olderMazeOf(host, tab) ?? asPlaceholder(first()),
      hasWork: ({ walls }, { isTouched }) => isTouched === true && walls.includes(1),
    });
  }

  /** What an earlier release left in each tab. */
  get olderMazes(): { tab: Tab; maze: Maze }[] {
    return TABS.flatMap((tab) => {
      const maze = olderMazeOf(this.host, tab);
      return maze ? { tab, maze } : [];
    });
  }

  /** A change by hand. */
  draw(maze: Maze): void {
    this.host.clearNotice();
    this.history.change({ state: maze, attempt: { ...this.attempt, isTouched: true } });
  }

  /** It can be undone too, but not after a reload, and so it asks if there is a drawing to lose. */
  async bring(
    maze: Maze,
    {
      isDrawing = false,
      text = say('maze.confirmReplaceDrawing'),
    }: { isDrawing?: boolean; text?: Phrase } = {},
  ): Promise<boolean> {
    if (!(await this.mayReplace({ text, agree: say('common.replace') }))) return false;
    this.host.clearScreen();
    this.history.change({ state: maze, attempt: { ...this.attempt, isTouched: isDrawing } });
    this.host.playSound('launch');
    return true;
  }

  override replace(maze: Maze): Promise<boolean> {
    return this.bring(maze);
  }

  protected override followOtherTab(): void {
    this.history.forget();
  }
}

const workshops = new WeakMap<Host['stored'], Workshop>();

/** The tab that is opened first gives the first maze. */
export function workshopOn(host: Host, tab: Tab, first: () => Maze): Workshop {
  const workshop = workshops.get(host.stored) ?? new Workshop(host, tab, first);
  workshops.set(host.stored, workshop);
  return workshop;
}
