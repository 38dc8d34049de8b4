// Earlier releases kept their entries elsewhere, and a tab of one may still be open and writing there.
import { changesOf, replacingStep, type Step } from './backup';
import { hashOf } from './bytes';
import { tryDecode, type Format } from './format';
import { movedFormat } from './formats';
import { Refusal } from './refusal';
import { homeOf, isSetAside } from './set-aside';
import type { Store } from './store';

export interface OldStorage {
  keys(): string[];
  get(key: string): string | undefined;
  remove(key: string): void;
}

interface Parts {
  store: Store;
  old: OldStorage;
  formatFor: (key: string) => Promise<Format<unknown> | undefined>;
  now: () => number;
  onSetAside: () => void;
}

const noteKey = (key: string) => `${movedFormat.name}:${key}`;
const printOf = (text: string) => `${text.length} ${hashOf(text)}`;

/** Moves entries from the old storage into the store, with a note of each text that was taken. */
export class Mover {
  private queue = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  /** Takes over whatever is new in the old storage, and leaves it there too. */
  copy(): Promise<void> {
    return this.forEachOld(async (key, text) => {
      if (this.noteOf(key)?.print === printOf(text)) return;
      const { store, now, onSetAside } = this.parts;
      await store.load(homeOf(key));
      const step = await this.stepFor(key, text);
      const changes = changesOf(step, store.loaded, now());
      if (!(await store.commit(changes))) {
        // The game can still be played from memory, and its old copy stays.
        if (store.get(key) === undefined) await store.set(key, text);
      } else if (await store.isOnDisk(changes)) {
        await this.note(key, text, false);
        if (step.aside.length > 0) onSetAside();
      }
    });
  }

  /** Drops the old copies that have been read back. An older tab would no longer find them. */
  dropCopies(): Promise<void> {
    return this.forEachOld(async (key, text) => {
      const { old } = this.parts;
      const isMoved = this.noteOf(key)?.print === printOf(text);
      if (isMoved && (await this.note(key, text, true)) && old.get(key) === text) old.remove(key);
    });
  }

  private async stepFor(key: string, text: string): Promise<Step> {
    if (isSetAside(key)) return { key, aside: [text] };
    const [own, note] = [this.parts.store.get(key), this.noteOf(key)];
    // Only while its copy stayed can an older tab be known to have gone on from what we have.
    const goesOn = own !== undefined && note?.print === printOf(own) && !note.isDropped;
    if (own === undefined || own === text || goesOn) return { key, text, aside: [] };
    const format = await this.parts.formatFor(key);
    if (!format || tryDecode(format, text) instanceof Refusal) return { key, aside: [text] };
    return replacingStep(format, key, this.parts.store.get(key), text);
  }

  private noteOf(key: string) {
    const note = tryDecode(movedFormat, this.parts.store.get(noteKey(key)) ?? '');
    return note instanceof Refusal ? undefined : note;
  }

  /** The note outlives the copy, since a crash can bring a dropped copy back. */
  private note(key: string, text: string, isDropped: boolean): Promise<boolean> {
    const note = movedFormat.encode({ print: printOf(text), isDropped });
    return this.parts.store.commit({ [noteKey(key)]: note });
  }

  /** One run at a time. An entry whose turn fails stays where it is, for the next run. */
  private forEachOld(visit: (key: string, text: string) => Promise<void>): Promise<void> {
    const { store, old } = this.parts;
    const run = async () => {
      const keys = old.keys();
      if (keys.length > 0) await store.load(movedFormat.name);
      await Promise.allSettled(
        keys.map(async (key) => {
          const text = old.get(key);
          if (text !== undefined) await visit(key, text);
        }),
      );
    };
    return (this.queue = this.queue.then(run));
  }
}
