// A read, merge and put needs the page to answer the read, which a closing page no longer does. So each
// change is first logged under a key of its own. The transaction that applies it also deletes it from the
// log, and so it is applied exactly once, by this tab or, if that has closed, by another.
import { changesOf } from './backup';
import { keysBeginning, type Disk, type Entries } from './entries';
import { tryDecode, type Format } from './format';
import { changeFormat, type Change } from './formats';
import { rebaseStep } from './rebase';
import { Refusal } from '../core/refusal';

const PREFIX = `${changeFormat.name}:`;

export const WHOLE_LOG = keysBeginning(PREFIX);

export const logOf = (key: string) => keysBeginning(`${PREFIX}${key}:`);

export const isLogKey = (key: string) => key.startsWith(PREFIX);

export interface Logged extends Change {
  logKey: string;
}

/** A change of this tab's that has yet to be applied. */
export interface Waiting extends Logged {
  state: 'unlogged' | 'logging' | 'logged';
  logging?: Promise<void>;
  /** A transaction is applying it, so it may be neither altered nor logged. */
  isTaken: boolean;
}

/** Joins each run of changes that follow on from each other, so that a conflict is settled only once. */
function joined(changes: Change[]): Change[] {
  const runs: Change[] = [];
  for (const { key, base, text } of changes) {
    const last = runs.at(-1);
    if (last?.key === key && last.text === base) last.text = text;
    else runs.push({ key, base, text });
  }
  return runs;
}

/** What to write to apply these changes to the entries that were found, and to take them out of the log. */
export function applying(
  changes: Logged[],
  found: Entries,
  formats: ReadonlyMap<string, Format<unknown>>,
  now: number,
): Entries {
  const writes: Entries = {};
  for (const { logKey } of changes) writes[logKey] = undefined;
  for (const change of joined(changes)) {
    const entries = { ...found, ...writes };
    const step = rebaseStep(change, entries[change.key], formats.get(change.key));
    Object.assign(writes, changesOf(step, entries, now));
  }
  return writes;
}

/** This tab's changes on their way to the disk. */
export class Journal {
  private waiting: Waiting[] = [];
  private count = 0;

  constructor(
    private readonly disk: Disk,
    private readonly tabId: string,
  ) {}

  get keys(): string[] {
    return [...new Set(this.waiting.map(({ key }) => key))];
  }

  has(key: string): boolean {
    return this.waiting.some((change) => change.key === key);
  }

  isWaiting(change: Waiting): boolean {
    return this.waiting.includes(change);
  }

  add(change: Change): Waiting {
    const last = this.changesTo(change.key).at(-1);
    // Without this, autosaves would pile up for as long as the disk refuses them.
    if (last?.state === 'unlogged' && !last.isTaken && last.text === change.base) {
      last.text = change.text;
      return last;
    }
    const logKey = `${PREFIX}${change.key}:${this.tabId}:${`${++this.count}`.padStart(10, '0')}`;
    const added: Waiting = { ...change, logKey, state: 'unlogged', isTaken: false };
    this.waiting.push(added);
    return added;
  }

  /** Hands an entry's unlogged changes to the disk, before anything is awaited. */
  log(key: string): void {
    const changes = this.changesTo(key).filter(({ state }) => state === 'unlogged');
    // If one has to wait, the later ones wait too, so that no other tab applies them ahead of it.
    if (changes.length === 0 || changes.some(({ isTaken }) => isTaken)) return;
    const texts = changes.map(
      ({ logKey, base, text }) => [logKey, changeFormat.encode({ key, base, text })] as const,
    );
    const mark = (state: Waiting['state']) => changes.forEach((change) => (change.state = state));
    const logging = this.disk.write(Object.fromEntries(texts)).then(
      () => mark('logged'),
      () => mark('unlogged'),
    );
    mark('logging');
    for (const change of changes) change.logging = logging;
  }

  /** Reserves these entries' changes for one transaction, and waits until it is known which are logged. */
  async take(keys: string[]): Promise<Waiting[]> {
    const taken = this.waiting.filter(({ key }) => keys.includes(key));
    taken.forEach((change) => (change.isTaken = true));
    for (const { logging } of taken) await logging;
    return taken;
  }

  giveBack(taken: Waiting[]): void {
    taken.forEach((change) => (change.isTaken = false));
  }

  remove(applied: Waiting[]): void {
    this.waiting = this.waiting.filter((change) => !applied.includes(change));
  }

  /**
   * Returns the taken changes that still have to be applied. If a logged change is gone, another tab has applied it.
   */
  due(taken: Waiting[], found: Entries): Logged[] {
    return taken.filter(({ state, logKey }) => state !== 'logged' || logKey in found);
  }

  /** The changes that other tabs have logged among these entries, each tab's in the order of their making. */
  foreignIn(found: Entries): Logged[] {
    return Object.keys(found)
      .filter((key) => isLogKey(key) && !key.includes(`:${this.tabId}:`))
      .sort()
      .flatMap((logKey) => {
        const change = tryDecode(changeFormat, found[logKey] ?? '');
        return change instanceof Refusal ? [] : [{ ...change, logKey }];
      });
  }

  private changesTo(key: string): Waiting[] {
    return this.waiting.filter((change) => change.key === key);
  }
}
