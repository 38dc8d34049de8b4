import { signal, type Signal } from '@preact/signals';
import { TooNew, type Format } from '../core/format';
import { KEY_PREFIX, read, setAside, storageTrouble, storedKeys, write } from './entries';
import { listen, onHidden, together, type Unbind } from './listen';

/** A signal that is stored on every change, and follows what other tabs store. */
export class Kept<T> {
  private readonly key: string;
  private readonly current: Signal<T>;
  private readonly foreignChanges = new Set<(value: T) => void>();
  private storedText: string | null = null;
  /** An entry that we could neither read nor set aside must not be written over. */
  private writable = true;

  constructor(
    private readonly format: Format<T>,
    initial: () => NoInfer<T>,
    name = format.name,
  ) {
    this.key = KEY_PREFIX + name;
    this.takeBack();
    const stored = this.load();
    this.current = signal(stored === undefined ? initial() : stored);
    listen(window, 'storage', (event) => {
      if (event.key === this.key) this.adopt();
    });
    // A page that Back brings out of the browser's cache has heard of no change since it left.
    listen(window, 'pageshow', () => {
      if (read(this.key) !== this.storedText) this.adopt();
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
    if (text !== this.storedText && this.writable && write(this.key, text)) this.storedText = text;
  }

  onForeignChange(handler: (value: T) => void): void {
    this.foreignChanges.add(handler);
  }

  private adopt(): void {
    const value = this.load({ isForeign: true });
    if (value === undefined) return;
    this.current.value = value;
    this.foreignChanges.forEach((handler) => handler(value));
  }

  private load({ isForeign = false } = {}): T | undefined {
    const text = (this.storedText = read(this.key));
    if (text === null) return undefined;
    try {
      return this.format.decode(text);
    } catch (error) {
      if (isForeign && error instanceof TooNew) this.yieldToNewer();
      else this.moveAside(text);
      return undefined;
    }
  }

  /** A newer version is running in another tab, and the entry is that one's now. */
  private yieldToNewer(): void {
    if (this.writable) storageTrouble.value = 'outdated';
    this.writable = false;
  }

  private moveAside(text: string): void {
    this.writable = setAside(this.key.slice(KEY_PREFIX.length), text);
    if (!this.writable) return;
    localStorage.removeItem(this.key);
    storageTrouble.value = 'setAside';
  }

  /** An older version sets aside what it cannot read. If it stored nothing in its place, that comes back. */
  private takeBack(): void {
    if (read(this.key) !== null) return;
    const latest = storedKeys()
      .filter((key) => key.startsWith(`${this.key}:set-aside:`))
      .sort()
      .at(-1);
    const text = latest && read(latest);
    if (!text) return;
    try {
      this.format.decode(text);
      if (write(this.key, text)) localStorage.removeItem(latest);
    } catch {
      // This version cannot read it either, so it stays aside.
    }
  }
}

/** For games that move by themselves: saves every second, when hidden, and when unbound. */
export function autosave(save: () => void): Unbind {
  // Of two windows side by side, only the one being played writes.
  const timer = setInterval(() => {
    if (document.hasFocus()) save();
  }, 1000);
  return together(() => clearInterval(timer), onHidden(save), save);
}
