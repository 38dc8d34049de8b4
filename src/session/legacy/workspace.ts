import { batch, signal } from '@preact/signals';
import type { Format } from '../../storage/format';
import { say } from '../../core/language/phrase';
import { together, type Unbind } from '../../core/unbind';
import { Changes } from '../changes';
import type { Attempt, Origin } from '../formats';
import type { Host, Question } from '../host';
import { Playback } from '../replay/playback';
import { withAttempt, type OlderAttempt, type Saved } from '../saved';
import type { StoredSignal } from '../../storage/stored-signal';

export interface WorkspaceOptions<State> {
  format: Format<State>;
  /** Where modes share a format. */
  key?: string;
  /** What a first visitor gets. */
  first: () => State;
  /** Whether replacing it would cost the player something. Without this, once they have touched it. */
  hasWork?: (state: State, attempt: Attempt) => boolean;
  /** It changes by itself, and so is saved twice a second. */
  autosaves?: boolean;
  /** Where a pause is one of the mode's settings. */
  pauseSetting?: Pick<StoredSignal<{ paused: boolean }>, 'peek' | 'patch'> & {
    readonly value: { paused: boolean };
  };
  /** Another state has come, from this tab or from another. */
  onReplaced?: () => void;
  /** Whether this tab stays with its state when another tab stores this one. Both must be kept somewhere else too. */
  staysBeside?: (foreign: State) => boolean;
  older?: OlderAttempt<State>;
}

const REPLACE: Question = { text: say('common.abandon'), agree: say('common.replace') };

export interface Tool<Name extends string> {
  value: Name;
}

/**
 * What every mode has: one stored state, which is never replaced unasked, with its tool, its pause and
 * a replay. That is all that a sandbox or an editor needs. A game has a `Session`.
 */
export class Workspace<State, Watched = State> {
  readonly replay = signal<Playback<Watched> | undefined>();
  private readonly own: StoredSignal<Saved<State>>;
  private readonly changes = new Changes();
  private readonly paused = signal(false);

  constructor(
    protected readonly host: Host,
    private readonly workspaceRules: WorkspaceOptions<State>,
    firstAttempt = (): Attempt => ({ origin: { kind: 'fresh' } }),
  ) {
    const { format, older, first, key, staysBeside } = workspaceRules;
    this.own = host.stored(
      withAttempt(format, older),
      () => ({ state: first(), attempt: firstAttempt() }),
      key,
    );
    this.own.onForeignChange(() => this.followOtherTab());
    if (staysBeside) this.own.ignoreForeignChange(({ state }) => staysBeside(state));
  }

  get state(): State {
    return this.changes.watch(this.saved.value.state);
  }

  get attempt(): Attempt {
    return this.saved.value.attempt;
  }

  get hasWork(): boolean {
    return (
      this.workspaceRules.hasWork?.(this.state, this.attempt) ?? this.attempt.isTouched === true
    );
  }

  get isPaused(): boolean {
    return this.workspaceRules.pauseSetting?.value.paused ?? this.paused.value;
  }

  /** Whether a dialog is open over it. */
  get isCovered(): boolean {
    return this.host.isCovered.value;
  }

  /** Call when the mode comes on the screen. */
  open(): Unbind {
    return together(
      this.workspaceRules.autosaves ? this.host.autosave(() => this.save()) : undefined,
      () => this.stopWatching(),
    );
  }

  /** A change by the player. Without a state, it was made in place. */
  play(state: State = this.state): void {
    this.host.clearNotice();
    this.store(state, { isTouched: true });
  }

  /** A change that is no work of the player's, such as a setting. */
  update(state: State = this.state): void {
    this.store(state);
  }

  /** Shows a change that was made in place, and leaves it to the next autosave. */
  refresh({ byPlayer = false } = {}): void {
    if (byPlayer && !this.attempt.isTouched) this.note({ isTouched: true });
    this.changes.notify();
  }

  save(): void {
    this.saved.save();
  }

  /** Asks if the player would lose something. */
  async mayReplace(question: Question): Promise<boolean> {
    return !this.hasWork || (await this.host.ask(question)) === true;
  }

  /** Asks first if the player would lose something. Says whether it was replaced. */
  async replace(state: State, origin: Origin, question = REPLACE): Promise<boolean> {
    if (!(await this.mayReplace(question))) return false;
    this.put({ state, attempt: { origin } });
    return true;
  }

  /** Puts another state in place of one that the player has not touched, and leaves the screen as it is. */
  swap(state: State): void {
    batch(() => {
      this.update(state);
      this.afterReplacing();
    });
  }

  /** What a tap does. It is stored with the state, and a new state begins with the first of `names`. */
  tool<Name extends string>(names: readonly Name[]): Tool<Name> {
    const read = () => names.find((name) => name === this.attempt.tool) ?? names[0];
    const write = (tool: Name) => this.note({ tool });
    return {
      get value() {
        return read();
      },
      set value(tool) {
        write(tool);
      },
    };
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
    this.host.clearScreen();
    this.host.focusField();
    this.replay.value = new Playback(
      subject,
      () => duration,
      signal({ position: 0, speed, paused: false }),
    );
  }

  stopWatching(): void {
    this.replay.value = undefined;
  }

  protected get saved(): StoredSignal<Saved<State>> {
    return this.own;
  }

  protected setPaused(paused: boolean): void {
    this.paused.value = paused;
    this.workspaceRules.pauseSetting?.patch({ paused });
  }

  protected note(changes: Partial<Attempt>): void {
    this.saved.patch({ attempt: { ...this.attempt, ...changes } });
  }

  protected store(state: State, changes: Partial<Attempt> = {}): void {
    batch(() => {
      this.saved.value = { state, attempt: { ...this.attempt, ...changes } };
      this.changes.notify();
    });
  }

  protected put(saved: Saved<State>): void {
    this.host.clearScreen();
    batch(() => {
      this.saved.value = saved;
      this.afterReplacing();
    });
    this.host.playSound('launch');
  }

  protected followOtherTab(): void {
    this.afterReplacing();
  }

  protected afterReplacing(): void {
    this.stopWatching();
    this.workspaceRules.onReplaced?.();
  }
}
