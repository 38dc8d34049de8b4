import { batch, signal, type Signal } from '@preact/signals';
import { TooNew, tryDecode, type Format } from './format';
import { Refusal } from '../core/refusal';
import { setAsideFrom, settingAside } from './set-aside';
import type { Store } from './store';

/** Where stored signals keep their texts, and whom they tell when that fails. */
export interface StorageContext {
  store: Store;
  date: () => number;
  onTrouble: (trouble: 'cannotKeep' | 'setAside' | 'outdated') => void;
}

/** A signal that is stored on every change, and follows the store. Its entry must be loaded first. */
export class StoredSignal<T> {
  private readonly current: Signal<T>;
  private readonly foreignChanges = new Set<(value: T) => void>();
  private keepsOwn?: (foreign: T) => boolean;
  private storedText?: string;
  /**
   * The text of the initial value. If the disk turns out to hold a value after all, the first change is merged
   * against this.
   */
  private readonly initialText?: string;
  private lastWrite = Promise.resolve(true);
  private hasFailed = false;
  /**
   * This is set while the entry holds a text that cannot be read. It resolves to whether that text may be
   * overwritten.
   */
  private mayOverwrite?: Promise<boolean>;
  /** That entry's text, if the disk has refused to set it aside. */
  private unmovedText?: string;

  constructor(
    private readonly context: StorageContext,
    private readonly format: Format<T>,
    initial: () => NoInfer<T>,
    private readonly key: string,
  ) {
    const stored = this.context.store.get(key) === undefined ? this.restoreSetAside() : this.read();
    const value = stored === undefined ? initial() : stored;
    this.current = signal(value);
    const mayMeetAnother = format.merge !== undefined || this.context.store.isUnread(key);
    if (stored === undefined && value !== undefined && mayMeetAnother)
      this.initialText = format.encode(value);
    this.context.store.watch(key, () => {
      if (this.context.store.get(key) !== this.storedText) this.adopt();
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

  /** Ignores another tab's value if `isApart` returns true for it. This tab's next change then replaces that value. */
  ignoreForeignChange(isApart: (foreign: T) => boolean): void {
    this.keepsOwn = isApart;
  }

  private async write(text: string): Promise<boolean> {
    if (this.unmovedText !== undefined) this.mayOverwrite = this.moveAside(this.unmovedText, true);
    if (this.mayOverwrite && !(await this.mayOverwrite)) return false;
    const base = this.storedText ?? this.initialText;
    this.storedText = text;
    const isKept = await this.context.store.set(this.key, text, this.format, base);
    this.hasFailed = !isKept;
    // The write may have found an entry of a newer version, and left that in place.
    return isKept && !this.mayOverwrite;
  }

  private adopt(): void {
    const value = this.read({ isForeign: true });
    if (value === undefined || this.keepsOwn?.(value)) return;
    batch(() => {
      this.current.value = value;
      this.foreignChanges.forEach((handler) => handler(value));
    });
  }

  private read({ isForeign = false } = {}): T | undefined {
    const text = (this.storedText = this.context.store.get(this.key));
    if (text === undefined) return undefined;
    const value = tryDecode(this.format, text);
    if (!(value instanceof Refusal)) return value;
    if (isForeign && value instanceof TooNew) this.yieldToNewer();
    else this.mayOverwrite = this.moveAside(text);
    return undefined;
  }

  /** A newer version is running in another tab, so this tab stops writing the entry. */
  private yieldToNewer(): void {
    if (!this.mayOverwrite) this.context.onTrouble('outdated');
    this.mayOverwrite = Promise.resolve(false);
  }

  private async moveAside(text: string, isRetry = false): Promise<boolean> {
    const { key, context } = this;
    this.unmovedText = undefined;
    const isMoved = await context.store.update([key], (found) =>
      // Another tab may have moved it already, and stored a valid value in its place.
      found[key] === text
        ? { ...settingAside(key, [text], found, context.date()), [key]: undefined }
        : {},
    );
    if (isMoved) this.mayOverwrite = undefined;
    else this.unmovedText = text;
    if (isMoved || !isRetry) context.onTrouble(isMoved ? 'setAside' : 'cannotKeep');
    return isMoved;
  }

  /**
   * An older version sets aside an entry that it cannot read. If it stored nothing in its place, this restores the
   * entry.
   */
  private restoreSetAside(): T | undefined {
    const latest = setAsideFrom(this.key, this.context.store.loaded).at(0);
    const text = latest && this.context.store.get(latest);
    if (!text) return undefined;
    const value = tryDecode(this.format, text);
    if (value instanceof Refusal) return undefined;
    this.storedText = text;
    void this.context.store.commit({ [this.key]: text, [latest]: undefined });
    return value;
  }
}

export type StoredSignals = <T>(
  format: Format<T>,
  initial: () => NoInfer<T>,
  key?: string,
) => StoredSignal<T>;

/** Gives one signal for each key, so that modes which share an entry share its value. */
export function storedSignalsOn(context: StorageContext): StoredSignals {
  const signals = new Map<string, unknown>();
  return <T>(format: Format<T>, initial: () => T, key = format.name) => {
    if (!signals.has(key)) signals.set(key, new StoredSignal(context, format, initial, key));
    return signals.get(key) as StoredSignal<T>;
  };
}
