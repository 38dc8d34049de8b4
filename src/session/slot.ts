import { batch } from '@preact/signals';
import type { StoredSignal } from '../storage/stored-signal';
import { Changes } from './changes';
import type { Attempt } from './formats';
import type { Saved } from './saved';

/** A mode's stored state and its attempt. Whoever reads `state` is drawn again when it changes, also in place. */
export class Slot<State> {
  private readonly changes = new Changes();

  /** `entry` is a function because a laboratory switches between two entries. */
  constructor(private readonly entry: () => StoredSignal<Saved<State>>) {}

  get state(): State {
    return this.changes.watch(this.entry().value.state);
  }

  get attempt(): Attempt {
    return this.entry().value.attempt;
  }

  /** The state and the attempt, without following them. */
  peek(): Saved<State> {
    return this.entry().peek();
  }

  /** Stores a state at once, with any changes to its attempt. */
  store(state: State, changes: Partial<Attempt> = {}): void {
    this.replace({ state, attempt: { ...this.peek().attempt, ...changes } });
  }

  replace(saved: Saved<State>): void {
    batch(() => {
      this.entry().value = saved;
      this.changes.notify();
    });
  }

  note(changes: Partial<Attempt>): void {
    this.entry().patch({ attempt: { ...this.peek().attempt, ...changes } });
  }

  /** Shows a change that was made in place. The next `save` stores it. */
  notify(): void {
    this.changes.notify();
  }

  save(): void {
    this.entry().save();
  }
}
