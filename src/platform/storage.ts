import { signal, type Signal } from '@preact/signals';
import type { Format } from '../core/format';
import { listen, onHidden, together, type Unbind } from './listen';

const KEY_PREFIX = 'recess-arcade:';

/** The latest thing that went wrong with storage. The games run on regardless. */
export const storageTrouble = signal<'cannotKeep' | 'setAside' | undefined>();

/** The entries that storage refused, which a backup can still save. */
const unkept = new Map<string, string>();

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    storageTrouble.value = 'cannotKeep';
    return null;
  }
}

function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    unkept.delete(key);
    return true;
  } catch {
    // Said once for each entry, or an autosave would bring the warning back every second.
    if (!unkept.has(key)) storageTrouble.value = 'cannotKeep';
    unkept.set(key, text);
    return false;
  }
}

export const putEntry = (key: string, text: string) => write(KEY_PREFIX + key, text);

export const setAside = (key: string, text: string) =>
  putEntry(key.includes(':set-aside') ? key : `${key}:set-aside:${Date.now()}`, text);

export function allEntries(): Record<string, string> {
  const entries = new Map<string, string>();
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(KEY_PREFIX)) entries.set(key, read(key) ?? '');
  } catch {
    storageTrouble.value = 'cannotKeep';
  }
  return Object.fromEntries(
    [...entries, ...unkept].map(([key, text]) => [key.slice(KEY_PREFIX.length), text]),
  );
}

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
    const stored = this.load();
    this.current = signal(stored === undefined ? initial() : stored);
    listen(window, 'storage', (event) => {
      if (event.key === this.key) this.adopt();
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
    const value = this.load();
    if (value === undefined) return;
    this.current.value = value;
    this.foreignChanges.forEach((handler) => handler(value));
  }

  private load(): T | undefined {
    const text = (this.storedText = read(this.key));
    if (text === null) return undefined;
    try {
      return this.format.decode(text);
    } catch {
      this.writable = setAside(this.key.slice(KEY_PREFIX.length), text);
      if (this.writable) {
        localStorage.removeItem(this.key);
        storageTrouble.value = 'setAside';
      }
      return undefined;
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
