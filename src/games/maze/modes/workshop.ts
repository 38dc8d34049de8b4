import { say, type Phrase } from '../../../core/language/phrase';
import { History } from '../../../session/history';
import type { Host } from '../../../session/host';
import type { Saved } from '../../../session/saved';
import { Workspace } from '../../../session/workspace';
import { WORKSHOP_KEY } from '../../../storage/migrations/maze-workshop';
import { mazeFormat } from '../rules/formats';
import type { Maze } from '../rules/maze';
import { handOver } from './handover';
import { asPlaceholder } from './placeholder';

export const TABS = ['make', 'draw', 'solve'] as const;
export type Tab = (typeof TABS)[number];

const MOST_UNDO_STEPS = 200;
/** Undo keeps whole mazes, at one byte a cell, so a large maze gets fewer steps. */
const MOST_UNDO_BYTES = 40_000_000;

interface BringOptions {
  /** The maze counts as the player's own drawing, so they are asked before it is replaced. */
  isDrawing?: boolean;
  /** The question to ask if there is a drawing to lose. */
  text?: Phrase;
}

/** The maze and the undo history that the tabs Make, Draw and Solve share. */
export class Workshop extends Workspace<Maze> {
  private static readonly byStorage = new WeakMap<Host['stored'], Workshop>();

  readonly history = new History<Saved<Maze>>(this.host, {
    read: () => this.saved.peek(),
    write: ({ state, attempt }) => this.slot.store(state, { isTouched: attempt.isTouched }),
    depth: ({ state }) =>
      Math.min(MOST_UNDO_STEPS, Math.floor(MOST_UNDO_BYTES / state.walls.length)),
  });

  private constructor(host: Host, first: () => Maze) {
    super(host, {
      format: mazeFormat,
      key: WORKSHOP_KEY,
      first: () => asPlaceholder(first()),
      hasWork: ({ walls }, { isTouched }) => isTouched === true && walls.includes(1),
    });
  }

  /** Returns the page's one workshop. On a first visit, the tab that is opened first supplies the maze. */
  static shared(host: Host, first: () => Maze): Workshop {
    const workshop = Workshop.byStorage.get(host.stored) ?? new Workshop(host, first);
    Workshop.byStorage.set(host.stored, workshop);
    return workshop;
  }

  /** Stores a change that the player made by hand. */
  draw(maze: Maze): void {
    this.host.clearNotice();
    this.history.change({ state: maze, attempt: { ...this.attempt, isTouched: true } });
  }

  /** Replaces the maze. Undo does not outlast a reload, so it asks first if there is a drawing to lose. */
  async bring(maze: Maze, options: BringOptions = {}): Promise<boolean> {
    const { isDrawing = false, text = say('maze.confirmReplaceDrawing') } = options;
    if (!(await this.mayReplace({ text, agree: say('common.replace') }))) return false;
    this.host.clearScreen();
    this.history.change({ state: maze, attempt: { ...this.attempt, isTouched: isDrawing } });
    this.host.playSound('launch');
    return true;
  }

  /** Opens the maze in Endless. */
  sendToWalk(): void {
    handOver(this.host, 'walk', this.state);
  }

  override replace(maze: Maze): Promise<boolean> {
    return this.bring(maze);
  }

  protected override followOtherTab(): void {
    this.history.forget();
  }
}
