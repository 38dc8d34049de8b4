import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Disk, Entries, KeyRange } from '../storage/entries';

let connection: UseStore | undefined;
let database: IDBDatabase | undefined;
let lastStart: Promise<unknown> = Promise.resolve();

/** Transactions that have begun still finish. The next one opens a new connection. */
function disconnect(): void {
  database?.close();
  connection = database = undefined;
}

/** Runs `use` in a transaction. Transactions begin in the order of the calls, also when one has to reconnect. */
async function transact<Result>(
  mode: IDBTransactionMode,
  use: (entries: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  const start = () =>
    (connection ??= createStore('recess-arcade', 'entries'))(mode, (entries) => {
      database = entries.transaction.db;
      // Without this, a later release that changes the database would have to wait for this tab to close.
      database.onversionchange = disconnect;
      // The promise is wrapped, so that the next transaction waits only for this one's start.
      return { finished: use(entries) };
    });
  // Safari closes a background tab's connection, at times without a `close` event.
  const restart = () => {
    disconnect();
    return start();
  };
  const started = lastStart.then(() => start().catch(restart));
  lastStart = started.catch(() => undefined);
  try {
    return await (
      await started
    ).finished;
  } catch (error) {
    // A full disk leaves the connection usable. Any other failure may mean that the connection is broken.
    if (!(error instanceof DOMException && error.name === 'QuotaExceededError')) disconnect();
    throw error;
  }
}

async function readRange(entries: IDBObjectStore, [first, last]: KeyRange): Promise<Entries> {
  const range = IDBKeyRange.bound(first, last);
  const [keys, texts] = await Promise.all([
    promisifyRequest(entries.getAllKeys(range) as IDBRequest<string[]>),
    promisifyRequest(entries.getAll(range) as IDBRequest<string[]>),
  ]);
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}

async function commit(entries: IDBObjectStore, changes: Entries): Promise<void> {
  for (const [key, text] of Object.entries(changes)) {
    if (text === undefined) entries.delete(key);
    else entries.put(text, key);
  }
  // Commit at once, because otherwise the transaction waits for the page's next task, and the page may be closing.
  entries.transaction.commit();
  await promisifyRequest(entries.transaction);
}

/** The disk is IndexedDB because its writes survive a crash of the browser, and those of `localStorage` may not. */
export const disk: Disk = {
  read(range) {
    // Only a read is safe to repeat here. The store repeats a write, since it knows what came after it.
    const read = () => transact('readonly', (entries) => readRange(entries, range));
    return read().catch(read);
  },
  write: (changes) => transact('readwrite', (entries) => commit(entries, changes)),
  update: (ranges, plan) =>
    transact('readwrite', async (entries) => {
      const parts = await Promise.all(ranges.map((range) => readRange(entries, range)));
      await commit(
        entries,
        plan(Object.fromEntries(parts.flatMap((part) => Object.entries(part)))),
      );
    }),
};
