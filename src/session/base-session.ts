import { batch, signal } from '@preact/signals';
import { together, type Unbind } from '../core/unbind';
import type { Format } from '../storage/format';
import type { StoredSignal } from '../storage/stored-signal';
import type { Attempt } from './formats';
import type { Host, Question } from './host';
import { Playback } from './replay/playback';
import { withAttempt, type OlderAttempt, type Saved } from './saved';
import { Slot } from './slot';

export interface BaseOptions<Stored> {
  /** The key of the stored entry, where several modes share a format. The default is the format's name. */
  key?: string;
  /** The state changes by itself, and so is saved twice a second. */
  autosaves?: boolean;
  /** Called when another state has taken the place of the present one, from this tab or from another. */
  onReplaced?: () => void;
  /** Whether this tab keeps its own state when another tab stores `foreign`. Both must also be kept elsewhere. */
  staysBeside?: (foreign: Stored) => boolean;
  /** Works out the attempt of a state that an early release stored without one. */
  older?: OlderAttempt<Stored>;
}

/** What a tap does, such as opening a cell or flagging it. */
export interface Tool<Name extends string> {
  value: Name;
}

/**
 * What every mode has: one stored state that is never replaced without asking, a tool, and a replay.
 * A game extends this as a `Session`, and an editor or a sandbox as a `Workspace`.
 */
export abstract class BaseSession<Stored, Watched> {
  readonly replay = signal<Playback<Watched> | undefined>();
  protected readonly slot = new Slot(() => this.saved);
  private readonly entry: StoredSignal<Saved<Stored>>;

  constructor(
    protected readonly host: Host,
    private readonly baseOptions: BaseOptions<Stored>,
    format: Format<Stored>,
    first: () => Saved<Stored>,
  ) {
    const { older, key, staysBeside } = baseOptions;
    this.entry = host.stored(withAttempt(format, older), first, key);
    this.entry.onForeignChange(() => this.followOtherTab());
    if (staysBeside) this.entry.ignoreForeignChange(({ state }) => staysBeside(state));
  }

  /** Whether replacing the state would cost the player something. */
  abstract get hasWork(): boolean;

  get attempt(): Attempt {
    return this.slot.attempt;
  }

  /** Whether a dialog is open over the field. */
  get isCovered(): boolean {
    return this.host.isCovered.value;
  }

  /** Call this when the mode comes on the screen. */
  open(): Unbind {
    return together(
      this.baseOptions.autosaves ? this.host.autosave(() => this.save()) : undefined,
      () => this.stopWatching(),
    );
  }

  save(): void {
    this.slot.save();
  }

  /** Asks the question if the player would lose something. */
  async mayReplace(question: Question): Promise<boolean> {
    return !this.hasWork || (await this.host.ask(question)) === true;
  }

  /** The chosen tool is stored with the state, and a new state begins with the first of `names`. */
  tool<Name extends string>(names: readonly Name[]): Tool<Name> {
    const { slot } = this;
    return {
      get value() {
        return names.find((name) => name === slot.attempt.tool) ?? names[0];
      },
      set value(tool) {
        slot.note({ tool });
      },
    };
  }

  stopWatching(): void {
    this.replay.value = undefined;
  }

  protected get saved(): StoredSignal<Saved<Stored>> {
    return this.entry;
  }

  /** `duration` is in milliseconds. */
  protected startPlayback(subject: Watched, duration: number, speed = 1): void {
    this.host.clearScreen();
    this.host.focusField();
    const settings = signal({ position: 0, speed, paused: false });
    this.replay.value = new Playback(subject, () => duration, settings);
  }

  /** Puts a new state in place of the present one, and clears the screen for it. */
  protected put(saved: Saved<Stored>): void {
    this.host.clearScreen();
    batch(() => {
      this.slot.replace(saved);
      this.afterReplacing();
    });
    this.host.playSound('launch');
  }

  protected followOtherTab(): void {
    this.afterReplacing();
  }

  protected afterReplacing(): void {
    this.stopWatching();
    this.baseOptions.onReplaced?.();
  }
}
