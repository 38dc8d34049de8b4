import { signal } from '@preact/signals';
import { say } from '../core/phrase';
import type { Shortcuts } from '../platform/keys';
import { playSound } from '../platform/sound';
import { IconButton } from './buttons';

export type Direction = 'undo' | 'redo';

interface Undoable {
  canTravel(direction: Direction): boolean;
  travel(direction: Direction): void;
}

/** Undo and redo for an editor whose state is never changed in place. */
export class History<State> {
  readonly past = signal<State[]>([]);
  readonly future = signal<State[]>([]);

  constructor(
    private readonly read: () => State,
    private readonly write: (state: State) => void,
    /** How many steps to keep, which may depend on how large a state is. */
    private readonly depth: (state: State) => number = () => 200,
  ) {}

  change(state: State): void {
    this.past.value = [...this.past.value, this.read()].slice(-this.depth(state));
    this.future.value = [];
    this.write(state);
  }

  canTravel(direction: Direction): boolean {
    return (direction === 'undo' ? this.past : this.future).value.length > 0;
  }

  travel(direction: Direction): void {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const state = from.value.at(-1);
    if (state === undefined) return;
    to.value = [...to.value, this.read()];
    from.value = from.value.slice(0, -1);
    this.write(state);
    playSound(direction === 'undo' ? 'unpop' : 'pop');
  }

  forget(): void {
    this.past.value = this.future.value = [];
  }
}

export function undoShortcuts(history: Undoable): Shortcuts {
  const [undo, redo] = [() => history.travel('undo'), () => history.travel('redo')];
  return { z: undo, y: redo, 'Ctrl+z': undo, 'Ctrl+y': redo, 'Ctrl+Shift+z': redo };
}

export function UndoButtons({ history }: { history: Undoable }) {
  return (
    <>
      {(['undo', 'redo'] as const).map((direction) => (
        <IconButton
          key={direction}
          label={say(`common.${direction}`)}
          icon={direction}
          disabled={!history.canTravel(direction)}
          onClick={() => history.travel(direction)}
        />
      ))}
    </>
  );
}
