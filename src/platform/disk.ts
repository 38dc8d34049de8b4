import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Disk } from '../core/store';

let connection: UseStore | undefined;

const withEntries: UseStore = (mode, use) =>
  (connection ??= createStore('recess-arcade', 'entries'))(mode, (entries) => {
    const { db } = entries.transaction;
    // Or a later release that changes the database would wait for this tab to close.
    db.onversionchange = () => {
      db.close();
      connection = undefined;
    };
    return use(entries);
  });

/** IndexedDB: unlike `localStorage`, what it has taken outlives a crash of the browser. */
export const disk: Disk = {
  read: async (first, last) =>
    withEntries('readonly', async (entries) => {
      const range = IDBKeyRange.bound(first, last);
      const [keys, texts] = await Promise.all([
        promisifyRequest(entries.getAllKeys(range) as IDBRequest<string[]>),
        promisifyRequest(entries.getAll(range) as IDBRequest<string[]>),
      ]);
      return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
    }),
  write: async (changes) =>
    withEntries('readwrite', (entries) => {
      for (const [key, text] of Object.entries(changes)) {
        if (text === undefined) entries.delete(key);
        else entries.put(text, key);
      }
      // Without this it would wait to hear from the page again, which may be closing.
      entries.transaction.commit();
      return promisifyRequest(entries.transaction);
    }),
};
