// Earlier releases kept their entries elsewhere, and a tab of one may still be open and writing there.
import { changesOf, importStep, replacingStep, type Step } from '../backup';
import { hashOf } from '../../core/bytes';
import { tryDecode, type Format } from '../format';
import { movedFormat } from '../formats';
import { Refusal } from '../../core/refusal';
import { homeOf, isSetAside } from '../set-aside';
import type { Store } from '../store';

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

type Note = ReturnType<typeof movedFormat.decode>;

const noteKey = (key: string) => `${movedFormat.name}:${key}`;
const printOf = (text: string) => `${text.length} ${hashOf(text)}`;

/** Moves entries from the old storage into the store, with a note of each text that was taken. */
export class Mover {
  private queue = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  /** Takes over whatever is new in the old storage, and leaves it there too. */
  copy(): Promise<void> {
    return this.forEachOld(async (key, text) => {
      const note = this.noteOf(key);
      if (note?.print === printOf(text)) return;
      const { store, now, onSetAside } = this.parts;
      await store.load(homeOf(key));
      const { step, joined } = await this.plan(key, text, note);
      // The older tab has played on from its last text, so that one need not stay aside as well.
      const outdated = note?.aside ? { [note.aside]: undefined } : {};
      const changes = { ...outdated, ...changesOf(step, { ...store.loaded, ...outdated }, now()) };
      if (!(await store.commit(changes))) {
        // The game can still be played from memory, and its old copy stays.
        if (store.get(key) === undefined) await store.set(key, text);
      } else if (await store.isOnDisk(changes)) {
        const aside = Object.keys(changes).find(
          (each) => isSetAside(each) && changes[each] === text,
        );
        await this.note(key, { print: printOf(text), isDropped: false, aside, joined });
        if (step.aside.length > 0 && !note?.aside) onSetAside();
      }
    });
  }

  /** Drops the old copies that have been read back. An older tab would no longer find them. */
  dropCopies(): Promise<void> {
    return this.forEachOld(async (key, text) => {
      const { old } = this.parts;
      const print = printOf(text);
      if (this.noteOf(key)?.print !== print) return;
      if ((await this.note(key, { print, isDropped: true })) && old.get(key) === text)
        old.remove(key);
    });
  }

  private async plan(
    key: string,
    text: string,
    note?: Note,
  ): Promise<{ step: Step; joined?: Note['joined'] }> {
    const { store, formatFor } = this.parts;
    const setAside = { step: { key, aside: [text] } };
    if (isSetAside(key)) return setAside;
    const format = store.get(key) === undefined ? undefined : await formatFor(key);
    const own = store.get(key);
    if (own === undefined || own === text) return { step: { key, text, aside: [] } };
    if (!format || tryDecode(format, text) instanceof Refusal) return setAside;
    const ownPrint = printOf(own);
    // Only while its copy stayed can an older tab be known to have gone on from what we have.
    if (note?.print === ownPrint)
      return { step: replacingStep(format, key, note.isDropped ? own : undefined, text) };
    // Both have changed it. What is played here stays, and is not joined with every state of the other's.
    const base = note?.joined?.print === ownPrint ? note.joined.own : own;
    const step = importStep(key, base, text, format);
    if (step.verdict === 'rival') return setAside;
    const result = step.text ?? base;
    return { step: { ...step, text: result }, joined: { own: base, print: printOf(result) } };
  }

  private noteOf(key: string) {
    const note = tryDecode(movedFormat, this.parts.store.get(noteKey(key)) ?? '');
    return note instanceof Refusal ? undefined : note;
  }

  /** The note outlives the copy, since a crash can bring a dropped copy back. */
  private note(key: string, note: Note): Promise<boolean> {
    return this.parts.store.commit({ [noteKey(key)]: movedFormat.encode(note) });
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
