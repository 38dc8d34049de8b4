import { signal, type Signal } from '@preact/signals';
import { TooNew, tryDecode, type Format } from '../core/format';
import { Refusal } from '../core/refusal';
import { setAsideFrom, settingAside } from '../core/set-aside';
import { storageTrouble, store } from './entries';
import { onHidden, together, type Unbind } from './listen';

/** Short enough that a move is on the disk within a second. */
const AUTOSAVE_EVERY = 500;

/** A signal that is stored on every change, and follows the store. Its entry must be loaded first. */
export class StoredSignal<T> {
  private readonly current: Signal<T>;
  private readonly foreignChanges = new Set<(value: T) => void>();
  private storedText?: string;
  private lastWrite = Promise.resolve(true);
  private hasFailed = false;
  /** While an entry that we cannot read is in the way: whether it may be written over. */
  private clearance?: Promise<boolean>;

  constructor(
    private readonly format: Format<T>,
    initial: () => NoInfer<T>,
    private readonly key = format.name,
  ) {
    const stored = store.get(key) === undefined ? this.takeBack() : this.read();
    this.current = signal(stored === undefined ? initial() : stored);
    store.watch(key, () => {
      if (store.get(key) !== this.storedText) this.adopt();
    });
  }

  get value(): T {
    return this.current.value;
  }

  set value(value: T) {
    this.current.value = value;
    this.save();
  }

  /** The value, without following it. */
  peek(): T {
    return this.current.peek();
  }

  patch(changes: Partial<T>): void {
    this.value = { ...this.current.peek(), ...changes };
  }

  /** Stores changes that nothing on the screen shows, such as a clock's, without a redraw. */
  patchQuietly(changes: Partial<T>): void {
    Object.assign(this.current.peek() as object, changes);
    this.save();
  }

  /** Stores a value that was changed in place. */
  save(): void {
    const text = this.format.encode(this.current.peek());
    if (text !== this.storedText || this.hasFailed) this.lastWrite = this.write(text);
  }

  /** Resolves to whether the latest change has reached the disk. */
  isSaved(): Promise<boolean> {
    return this.lastWrite;
  }

  onForeignChange(handler: (value: T) => void): void {
    this.foreignChanges.add(handler);
  }

  private async write(text: string): Promise<boolean> {
    if (this.clearance && !(await this.clearance)) return false;
    this.storedText = text;
    const isKept = await store.set(this.key, text);
    this.hasFailed = !isKept;
    return isKept;
  }

  private adopt(): void {
    const value = this.read({ isForeign: true });
    if (value === undefined) return;
    this.current.value = value;
    this.foreignChanges.forEach((handler) => handler(value));
  }

  private read({ isForeign = false } = {}): T | undefined {
    const text = (this.storedText = store.get(this.key));
    if (text === undefined) return undefined;
    const value = tryDecode(this.format, text);
    if (!(value instanceof Refusal)) return value;
    if (isForeign && value instanceof TooNew) this.yieldToNewer();
    else this.clearance = this.moveAside(text);
    return undefined;
  }

  /** A newer version is running in another tab, and the entry is that one's now. */
  private yieldToNewer(): void {
    if (!this.clearance) storageTrouble.value = 'outdated';
    this.clearance = Promise.resolve(false);
  }

  private async moveAside(text: string): Promise<boolean> {
    const aside = settingAside(this.key, [text], store.loaded, Date.now());
    const isMoved = await store.commit({ ...aside, [this.key]: undefined });
    storageTrouble.value = isMoved ? 'setAside' : 'cannotKeep';
    if (isMoved) this.clearance = undefined;
    return isMoved;
  }

  /** An older version sets aside what it cannot read. If it stored nothing in its place, that comes back. */
  private takeBack(): T | undefined {
    const latest = setAsideFrom(this.key, store.loaded).at(0);
    const text = latest && store.get(latest);
    if (!text) return undefined;
    const value = tryDecode(this.format, text);
    if (value instanceof Refusal) return undefined;
    this.storedText = text;
    void store.commit({ [this.key]: text, [latest]: undefined });
    return value;
  }
}

/** For games that move by themselves: saves twice a second, when hidden, and when unbound. */
export function autosave(save: () => void): Unbind {
  // Of two windows side by side, only the one being played writes.
  const timer = setInterval(() => {
    if (document.hasFocus()) save();
  }, AUTOSAVE_EVERY);
  return together(() => clearInterval(timer), onHidden(save), save);
}
