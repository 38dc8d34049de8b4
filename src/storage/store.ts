import {
  isInRange,
  keysBeginning,
  onlyKey,
  type Disk,
  type Entries,
  type KeyRange,
} from './entries';
import { TooNew, tryDecode, type Format } from './format';
import { applying, isLogKey, Journal, logOf, WHOLE_LOG, type Logged } from './journal';
import { isSetAside, setAsideRange } from './set-aside';

export interface Tab {
  /** An id that no other tab has, open or closed. */
  id: string;
  date(): number;
  /** These entries have reached the disk. */
  onKept(keys: string[]): void;
  /** The disk has refused something for the first time. */
  onRefused(): void;
  /** Everything that the disk had refused has now been read or written. */
  onRecovered(): void;
  /** A change could not be merged with what was stored, so one of the two is set aside. */
  onSetAside(): void;
}

type Plan = (found: Entries) => Entries;

/** Finds the format of an entry that this tab has not written itself. */
export type FormatFinder = (key: string) => Promise<Format<unknown> | undefined>;

/**
 * The entries that this tab has loaded. Reads are answered from memory, and writes go to the disk in the background.
 */
export class Store {
  private readonly entries = new Map<string, string>();
  /** What the disk held when this tab last read or wrote an entry. */
  private readonly onDisk = new Map<string, string | undefined>();
  private readonly formats = new Map<string, Format<unknown>>();
  private readonly loads = new Map<string, Promise<void>>();
  private readonly watchers = new Map<string, Set<() => void>>();
  private readonly journal: Journal;
  /** The entries that the disk would not take. Their changes wait in the journal. */
  private readonly unsaved = new Set<string>();
  /** The ranges that the disk would not read. */
  private unread: KeyRange[] = [];
  /** When each key was last set, so that a slow answer from the disk cannot undo a later move. */
  private readonly setAt = new Map<string, number>();
  private clock = 0;
  private lastTransaction: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly disk: Disk,
    private readonly tab: Tab,
  ) {
    this.journal = new Journal(disk, tab.id);
  }

  get(key: string): string | undefined {
    return this.entries.get(key);
  }

  get loaded(): Record<string, string> {
    return Object.fromEntries(this.entries);
  }

  /** Whether a read or a write has failed and has not been repeated successfully yet. */
  get isBehind(): boolean {
    return this.unsaved.size > 0 || this.unread.length > 0;
  }

  /** Whether the disk may hold something under this key that the tab has failed to read. */
  isUnread(key: string): boolean {
    return this.unread.some((range) => isInRange(key, range));
  }

  /** Loads the entries whose keys begin with `prefix` into memory, once. If that fails, `retry` repeats it. */
  load(prefix = ''): Promise<void> {
    const loading = this.loads.get(prefix) ?? this.read(keysBeginning(prefix));
    this.loads.set(prefix, loading);
    return loading;
  }

  /** Reads what another tab has stored under these keys, or under all loaded keys if none are given. */
  async refresh(keys?: string[]): Promise<void> {
    const prefixes = [...this.loads.keys()];
    const wanted = keys?.filter((key) => prefixes.some((prefix) => key.startsWith(prefix)));
    const ranges = wanted?.map(onlyKey) ?? prefixes.map(keysBeginning);
    await Promise.all(ranges.map((range) => this.read(range)));
  }

  watch(key: string, onChange: () => void): void {
    this.watchers.set(key, (this.watchers.get(key) ?? new Set()).add(onChange));
  }

  /**
   * Changes an entry at once, and resolves to whether that reached the disk. For a record or a collection,
   * the difference from `base` is merged into what the disk holds. Anything else replaces what the disk
   * holds, provided that this tab has been able to follow it.
   */
  async set(
    key: string,
    text: string,
    format?: Format<unknown>,
    base = this.get(key),
  ): Promise<boolean> {
    if (format) this.formats.set(key, format);
    const mustMerge = format?.merge !== undefined || this.isUnread(key) || this.journal.has(key);
    const keeping = mustMerge ? this.merge(key, base, text) : this.replace(key, text);
    this.remember({ [key]: text }, ++this.clock);
    const isKept = await keeping;
    if (isKept) void this.retry();
    return isKept;
  }

  /**
   * Makes the changes that `plan` returns, in one transaction, and resolves to whether the disk took them.
   * `plan` is given what the disk holds under these keys, and what is set aside from them.
   */
  async update(keys: string[], plan: Plan): Promise<boolean> {
    const isKept = await this.enqueue(() => this.transact(keys, { plan }));
    if (isKept) void this.retry();
    return isKept;
  }

  /** Changes several entries together. If any of them has changed since this tab last saw it, nothing is changed. */
  async commit(changes: Entries): Promise<boolean> {
    const keys = Object.keys(changes);
    const seen = this.loaded;
    const isAsSeen = (found: Entries) => keys.every((key) => found[key] === seen[key]);
    let made: Entries = {};
    const isKept = await this.update(keys, (found) => (made = isAsSeen(found) ? changes : {}));
    return isKept && made === changes;
  }

  /** Repeats the reads and writes that failed. Every successful write calls this, because there may be room now. */
  async retry(): Promise<void> {
    const writes = [...this.unsaved].map((key) => this.flush(key));
    await Promise.all([...writes, ...this.unread.map((range) => this.read(range))]);
  }

  /** Applies the changes that tabs logged as they closed. Any that cannot be applied now stay in the log. */
  async recover(formatFor: FormatFinder): Promise<void> {
    const log = await this.disk.read(WHOLE_LOG).catch(() => ({}));
    const keys = new Set(this.journal.foreignIn(log).map(({ key }) => key));
    await Promise.allSettled(
      [...keys].map(async (key) => {
        await this.findFormat(key, formatFor);
        await this.enqueue(() => this.transact([key], { takesForeign: true }));
      }),
    );
  }

  /** Every entry as the disk will hold it once all changes are applied. Rejects if the disk cannot be read. */
  everything(formatFor: FormatFinder): Promise<Record<string, string>> {
    return this.enqueue(async () => {
      const taken = await this.journal.take(this.journal.keys);
      const found = await this.disk
        .read(keysBeginning(''))
        .finally(() => this.journal.giveBack(taken));
      for (const { key } of this.journal.foreignIn(found)) await this.findFormat(key, formatFor);
      const changes = [...this.readableForeignIn(found), ...this.journal.due(taken, found)];
      const all = { ...found, ...applying(changes, found, this.formats, this.tab.date()) };
      return Object.fromEntries(
        Object.entries(all).filter((entry): entry is [string, string] => entry[1] !== undefined),
      );
    });
  }

  /** Asks the disk itself whether it holds these entries. */
  async isOnDisk(entries: Entries): Promise<boolean> {
    const matches = Object.entries(entries).map(([key, text]) =>
      this.disk.read(onlyKey(key)).then(
        (found) => found[key] === text,
        () => false,
      ),
    );
    return (await Promise.all(matches)).every(Boolean);
  }

  private async findFormat(key: string, formatFor: FormatFinder): Promise<void> {
    const format = this.formats.get(key) ?? (await formatFor(key));
    if (format && !this.formats.has(key)) this.formats.set(key, format);
  }

  /** Changes that a newer version has logged are left for that version to apply. */
  private readableForeignIn(found: Entries): Logged[] {
    return this.journal.foreignIn(found).filter(({ key, text }) => {
      const format = this.formats.get(key);
      return format && !(tryDecode(format, text) instanceof TooNew);
    });
  }

  private async replace(key: string, text: string): Promise<boolean> {
    try {
      await this.disk.write({ [key]: text });
    } catch {
      // If the entry has been set again meanwhile, that write stands in for this one.
      if (this.get(key) === text) {
        this.journal.add({ key, base: this.onDisk.get(key), text });
        this.noteUnsaved(key);
      }
      return false;
    }
    this.onDisk.set(key, text);
    this.tab.onKept([key]);
    return true;
  }

  private async merge(key: string, base: string | undefined, text: string): Promise<boolean> {
    const change = this.journal.add({ key, base, text });
    await this.flush(key);
    return !this.journal.isWaiting(change);
  }

  private flush(key: string): Promise<void> {
    this.journal.log(key);
    return this.enqueue(async () => {
      if (this.journal.has(key) && !(await this.transact([key]))) this.noteUnsaved(key);
    });
  }

  /** Runs one transaction at a time, so that no change of the journal is in two at once. */
  private enqueue<Result>(run: () => Promise<Result>): Promise<Result> {
    const result = this.lastTransaction.then(run);
    this.lastTransaction = result.catch(() => undefined);
    return result;
  }

  /** Applies the changes that wait for these entries, and then those of `plan`. */
  private async transact(
    keys: string[],
    { plan, takesForeign }: { plan?: Plan; takesForeign?: boolean } = {},
  ): Promise<boolean> {
    const taken = await this.journal.take(keys);
    const ranges = keys.flatMap((key) => [onlyKey(key), setAsideRange(key)]);
    const time = ++this.clock;
    let merged: Entries = {};
    let written: Entries = {};
    let result: Entries = {};
    try {
      await this.disk.update([...ranges, ...keys.map(logOf)], (found) => {
        const foreign = takesForeign ? this.readableForeignIn(found) : [];
        // The range of a key's log also includes longer keys that begin with it, so those are filtered out.
        const changes = [...foreign, ...this.journal.due(taken, found)].filter(({ key }) =>
          keys.includes(key),
        );
        merged = applying(changes, found, this.formats, this.tab.date());
        written = { ...merged, ...plan?.({ ...found, ...merged }) };
        result = { ...found, ...written };
        return written;
      });
    } catch {
      this.journal.giveBack(taken);
      return false;
    }
    this.journal.remove(taken);
    this.adopt(ranges, result, time);
    const changed = Object.keys(written).filter((key) => !isLogKey(key));
    if (changed.length > 0) this.tab.onKept(changed);
    for (const key of keys)
      if (!this.journal.has(key) && this.unsaved.delete(key)) this.noteCatchUp();
    if (Object.keys(merged).some((key) => isSetAside(key) && !isLogKey(key))) this.tab.onSetAside();
    return true;
  }

  private async read(range: KeyRange): Promise<void> {
    const time = ++this.clock;
    const found = await this.disk.read(range).catch(() => undefined);
    const isCovered = (other: KeyRange) => other.every((key) => isInRange(key, range));
    const others = this.unread.filter((other) => !isCovered(other));
    if (!found) {
      if (this.unread.length === 0) this.tab.onRefused();
      this.unread = [...others, range];
      return;
    }
    const wasUnread = others.length < this.unread.length;
    this.unread = others;
    this.adopt([range], found, time);
    if (wasUnread) this.noteCatchUp();
  }

  /** Takes what the disk held in these ranges into memory, apart from entries that this tab has changed since. */
  private adopt(ranges: KeyRange[], found: Entries, time: number): void {
    const known = [...this.entries.keys()].filter((key) =>
      ranges.some((range) => isInRange(key, range)),
    );
    const keys = [...known, ...Object.keys(found)].filter(
      (key) => !isLogKey(key) && !this.journal.has(key) && (this.setAt.get(key) ?? 0) <= time,
    );
    for (const key of keys) this.onDisk.set(key, found[key]);
    this.remember(Object.fromEntries(keys.map((key) => [key, found[key]])), time);
  }

  private remember(changes: Entries, time: number): void {
    const changed = Object.keys(changes).filter((key) => changes[key] !== this.get(key));
    for (const [key, text] of Object.entries(changes)) {
      this.setAt.set(key, time);
      if (text === undefined) this.entries.delete(key);
      else this.entries.set(key, text);
    }
    for (const key of changed) this.watchers.get(key)?.forEach((onChange) => onChange());
  }

  private noteUnsaved(key: string): void {
    // The warning is given once for each entry, or every autosave would bring it back.
    if (!this.unsaved.has(key)) this.tab.onRefused();
    this.unsaved.add(key);
  }

  private noteCatchUp(): void {
    if (!this.isBehind) this.tab.onRecovered();
  }
}
