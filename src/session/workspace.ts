import { batch, signal } from '@preact/signals';
import { say } from '../core/language/phrase';
import type { Format } from '../storage/format';
import type { StoredSignal } from '../storage/stored-signal';
import { BaseSession, type BaseOptions } from './base-session';
import type { Attempt, Origin } from './formats';
import type { Host, Question } from './host';

export interface WorkspaceOptions<State> extends BaseOptions<State> {
  format: Format<State>;
  /** The state that a first visitor gets. */
  first: () => State;
  /** Whether replacing the state would cost the player something. By default it does once they have changed it. */
  hasWork?: (state: State, attempt: Attempt) => boolean;
  /** For a mode that stores its pause among its settings. */
  pauseSetting?: Pick<StoredSignal<{ paused: boolean }>, 'peek' | 'patch'> & {
    readonly value: { paused: boolean };
  };
}

const REPLACE: Question = { text: say('common.abandon'), agree: say('common.replace') };

/** The session of an editor or a sandbox. Nothing is won or lost there, so it keeps a state and no log of moves. */
export class Workspace<State, Watched = State> extends BaseSession<State, Watched> {
  private readonly paused = signal(false);

  constructor(
    host: Host,
    private readonly options: WorkspaceOptions<State>,
  ) {
    super(host, options, options.format, () => ({
      state: options.first(),
      attempt: { origin: { kind: 'fresh' } },
    }));
  }

  get state(): State {
    return this.slot.state;
  }

  get hasWork(): boolean {
    return this.options.hasWork?.(this.state, this.attempt) ?? this.attempt.isTouched === true;
  }

  get isPaused(): boolean {
    return this.options.pauseSetting?.value.paused ?? this.paused.value;
  }

  /** Stores a change by the player. Without an argument, the change was made in place. */
  edit(state: State = this.state): void {
    this.host.clearNotice();
    this.slot.store(state, { isTouched: true });
  }

  /** Stores a change that is not the player's work, such as a setting. */
  update(state: State = this.state): void {
    this.slot.store(state);
  }

  /** Shows a change that a simulation made in place, and leaves it to the next autosave. */
  refresh({ byPlayer = false } = {}): void {
    if (byPlayer && !this.attempt.isTouched) this.slot.note({ isTouched: true });
    this.slot.notify();
  }

  /** Asks first if the player would lose something. Returns whether the state was replaced. */
  async replace(state: State, origin: Origin, question = REPLACE): Promise<boolean> {
    if (!(await this.mayReplace(question))) return false;
    this.put({ state, attempt: { origin } });
    return true;
  }

  /** Replaces a state that the player has not touched, and leaves dialogs and notices as they are. */
  swap(state: State): void {
    batch(() => {
      this.update(state);
      this.afterReplacing();
    });
  }

  pause(): void {
    this.setPaused(true);
    this.save();
  }

  resume(): void {
    this.setPaused(false);
  }

  togglePause(): void {
    if (this.isPaused) this.resume();
    else this.pause();
  }

  /** `duration` is in milliseconds. */
  watch(subject: Watched, duration: number, speed = 1): void {
    this.startPlayback(subject, duration, speed);
  }

  protected setPaused(paused: boolean): void {
    this.paused.value = paused;
    this.options.pauseSetting?.patch({ paused });
  }
}
