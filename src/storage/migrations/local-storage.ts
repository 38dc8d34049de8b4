// The first releases kept their entries in `localStorage`. Each is copied into the store once, and then removed.
import { hashOf } from '../../core/bytes';
import { Refusal } from '../../core/refusal';
import { changesOf, importStep, type Step } from '../backup';
import { tryDecode } from '../format';
import { movedFormat } from '../formats';
import { homeOf, isSetAside } from '../set-aside';
import type { FormatFinder, Store } from '../store';

export interface OldStorage {
  keys(): string[];
  get(key: string): string | undefined;
  remove(key: string): void;
}

interface Migration {
  store: Store;
  old: OldStorage;
  formatFor: FormatFinder;
  now: () => number;
  onSetAside: () => void;
}

const fingerprint = (text: string) => `${text.length} ${hashOf(text)}`;

/** An entry that cannot be copied now stays in the old storage, and is tried again at the next visit. */
export async function copyOldEntries(migration: Migration): Promise<void> {
  await migration.store.load(movedFormat.name);
  await Promise.allSettled(migration.old.keys().map((key) => copyEntry(migration, key)));
}

async function copyEntry(migration: Migration, key: string): Promise<void> {
  const { store, old, now, onSetAside } = migration;
  const text = old.get(key);
  if (text === undefined) return;
  // A crash of the browser can bring a removed entry back, so a receipt says which text has been copied.
  const receiptKey = `${movedFormat.name}:${key}`;
  const receipt = tryDecode(movedFormat, store.get(receiptKey) ?? '');
  if (!(receipt instanceof Refusal) && receipt.fingerprint === fingerprint(text))
    return old.remove(key);

  await store.load(homeOf(key));
  const step = await stepFor(migration, key, text);
  const changes = changesOf(step, store.loaded, now());
  if (!(await store.commit(changes))) {
    // The disk is full or blocked, but the game can still be played from memory.
    if (store.get(key) === undefined) await store.set(key, text);
    return;
  }
  if (!(await store.isOnDisk(changes))) return;
  if (step.aside.length > 0) onSetAside();
  if (await store.commit({ [receiptKey]: movedFormat.encode({ fingerprint: fingerprint(text) }) }))
    old.remove(key);
}

/** If the store has the entry too, records are merged. A game in progress stays, and the old one is set aside. */
async function stepFor({ store, formatFor }: Migration, key: string, text: string): Promise<Step> {
  const format = store.get(key) === undefined ? undefined : await formatFor(key);
  const own = store.get(key);
  if (!isSetAside(key) && (own === undefined || own === text)) return { key, text, aside: [] };
  const step = importStep(key, own, text, format);
  return step.verdict === 'rival' ? { key, aside: [text] } : step;
}
