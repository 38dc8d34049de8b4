/** Texts by key. In a list of changes, a key without a text is deleted. */
export type Entries = Partial<Record<string, string>>;

/** Where entries outlive the page. Requests take effect in the order in which they are made. */
export interface Disk {
  /** The entries from one key to another, both included. */
  read(first: string, last: string): Promise<Entries>;
  /** Makes all of the changes or none. */
  write(changes: Entries): Promise<void>;
}

interface Listeners {
  /** These entries have reached the disk. */
  onKept(keys: string[]): void;
  /** The disk has refused something for the first time. */
  onRefused(): void;
  /** All that it had refused has now reached it. */
  onRecovered(): void;
}

const LAST_LETTER = '\uffff';

/** The entries that this tab has loaded: read at once from memory, and written to the disk behind. */
export class Store {
  private readonly entries = new Map<string, string>();
  private readonly loads = new Map<string, Promise<void>>();
  private readonly watchers = new Map<string, Set<() => void>>();
  /** What the disk refused. It stays in memory, where a backup can still reach it. */
  private readonly unkept = new Set<string>();
  /** When each key was last set, so that a slow answer from the disk cannot undo a later move. */
  private readonly setAt = new Map<string, number>();
  private clock = 0;
  /** After a failed load, a write could put a new game over one that we never saw. */
  private hasFailedToLoad = false;

  constructor(
    private readonly disk: Disk,
    private readonly listeners: Listeners,
  ) {}

  get(key: string): string | undefined {
    return this.entries.get(key);
  }

  get loaded(): Record<string, string> {
    return Object.fromEntries(this.entries);
  }

  /** Brings the entries whose keys begin with `prefix` into memory, once. */
  load(prefix = ''): Promise<void> {
    const loading =
      this.loads.get(prefix) ??
      this.read(prefix, prefix + LAST_LETTER).catch(() => {
        if (!this.hasFailedToLoad) this.listeners.onRefused();
        this.hasFailedToLoad = true;
      });
    this.loads.set(prefix, loading);
    return loading;
  }

  /** Takes up what another tab has stored under these keys, or under any. */
  async refresh(keys?: string[]): Promise<void> {
    const prefixes = [...this.loads.keys()];
    const wanted = keys?.filter((key) => prefixes.some((prefix) => key.startsWith(prefix)));
    wanted?.forEach((key) => this.unkept.delete(key));
    await Promise.allSettled(
      wanted?.map((key) => this.read(key, key)) ??
        prefixes.map((prefix) => this.read(prefix, prefix + LAST_LETTER)),
    );
  }

  watch(key: string, onChange: () => void): void {
    this.watchers.set(key, (this.watchers.get(key) ?? new Set()).add(onChange));
  }

  /** Changes an entry at once. Resolves to whether it reached the disk. */
  async set(key: string, text: string): Promise<boolean> {
    this.apply({ [key]: text }, ++this.clock);
    const isKept = await this.keep(key, text);
    if (isKept) void this.retry();
    return isKept;
  }

  /** Changes several entries together, and none of them unless the disk takes them all. */
  async commit(changes: Entries): Promise<boolean> {
    const time = ++this.clock;
    // Meanwhile, a retry would write the texts that are being replaced after their successors.
    const waiting = Object.keys(changes).filter((key) => this.unkept.delete(key));
    if (!(await this.write(changes))) {
      waiting.forEach((key) => this.unkept.add(key));
      return false;
    }
    this.apply(changes, time);
    void this.retry();
    return true;
  }

  /** Offers the disk again what it refused. Each write that succeeds does so, since there may be room now. */
  async retry(): Promise<void> {
    await Promise.all([...this.unkept].map((key) => this.keep(key, this.get(key) ?? '')));
  }

  /** Asks the disk itself whether it holds these entries. */
  async isOnDisk(entries: Entries): Promise<boolean> {
    const matches = Object.entries(entries).map(([key, text]) =>
      this.disk.read(key, key).then(
        (found) => found[key] === text,
        () => false,
      ),
    );
    return (await Promise.all(matches)).every(Boolean);
  }

  private async keep(key: string, text: string): Promise<boolean> {
    if (await this.write({ [key]: text })) {
      if (this.unkept.delete(key) && this.unkept.size === 0) this.listeners.onRecovered();
      return true;
    }
    // Said once for each entry, or an autosave would bring the warning back for ever.
    if (!this.unkept.has(key)) this.listeners.onRefused();
    this.unkept.add(key);
    return false;
  }

  private async write(changes: Entries): Promise<boolean> {
    if (this.hasFailedToLoad) return false;
    try {
      await this.disk.write(changes);
    } catch {
      return false;
    }
    this.listeners.onKept(Object.keys(changes));
    return true;
  }

  private async read(first: string, last: string): Promise<void> {
    const time = ++this.clock;
    const found = await this.disk.read(first, last);
    const known = [...this.entries.keys()].filter((key) => key >= first && key <= last);
    const keys = [...known, ...Object.keys(found)].filter((key) => !this.unkept.has(key));
    this.apply(Object.fromEntries(keys.map((key) => [key, found[key]])), time);
  }

  private apply(changes: Entries, time: number): void {
    const changed: string[] = [];
    for (const [key, text] of Object.entries(changes)) {
      if ((this.setAt.get(key) ?? 0) > time) continue;
      this.setAt.set(key, time);
      if (text !== this.get(key)) changed.push(key);
      if (text === undefined) this.entries.delete(key);
      else this.entries.set(key, text);
    }
    for (const key of changed) this.watchers.get(key)?.forEach((onChange) => onChange());
  }
}
