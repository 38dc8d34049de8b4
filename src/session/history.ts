import { signal, type Signal } from '@preact/signals';
import type { Host } from './host';
import type { Sound } from './sounds';

interface Subject<State> {
  read: () => State;
  write: (state: State) => void;
  /** How many states to remember, which may depend on how large one is. */
  depth?: (state: State) => number;
}

export type Undoable = Pick<History<unknown>, 'canUndo' | 'canRedo' | 'undo' | 'redo'>;

const USUAL_DEPTH = 200;

/** Undo and redo for an editor, whose states are never changed in place. A game's undo comes from its log. */
export class History<State> {
  private readonly past = signal<State[]>([]);
  private readonly future = signal<State[]>([]);

  constructor(
    private readonly host: Host,
    private readonly subject: Subject<State>,
  ) {}

  get canUndo(): boolean {
    return this.past.value.length > 0;
  }

  get canRedo(): boolean {
    return this.future.value.length > 0;
  }

  /** Writes a new state, which can be undone. */
  change(state: State): void {
    const depth = this.subject.depth?.(state) ?? USUAL_DEPTH;
    this.past.value = [...this.past.value, this.subject.read()].slice(-depth);
    this.future.value = [];
    this.subject.write(state);
  }

  undo(): void {
    this.move(this.past, this.future, 'unpop');
  }

  redo(): void {
    this.move(this.future, this.past, 'pop');
  }

  /** Returns a function that takes back every change from now on, and leaves none of them to undo or redo. */
  checkpoint(): () => void {
    const state = this.subject.read();
    const past = this.past.value;
    const future = this.future.value;
    return () => {
      if (this.subject.read() !== state) this.subject.write(state);
      this.past.value = past;
      this.future.value = future;
    };
  }

  forget(): void {
    this.past.value = this.future.value = [];
  }

  private move(from: Signal<State[]>, to: Signal<State[]>, sound: Sound): void {
    const state = from.value.at(-1);
    if (state === undefined) return;
    to.value = [...to.value, this.subject.read()];
    from.value = from.value.slice(0, -1);
    this.host.clearNotice();
    this.subject.write(state);
    this.host.playSound(sound);
  }
}
