// The specs share the page's origin, so they see its storage as another tab would.
import { clear, createStore, entries, setMany } from 'idb-keyval';

const database = createStore('recess-arcade', 'entries');

export const envelope = (name, data, version = 1) =>
  JSON.stringify({ format: `recess-arcade/${name.split(':')[0]}`, version, data });

const textsOf = (stored) =>
  Object.entries(stored).map(([name, data]) => [
    name,
    typeof data === 'string' ? data : envelope(name, data),
  ]);

export const clearStorage = () => cy.then(() => clear(database));

/** Stores entries without a word to the page. */
export const store = (stored) => cy.then(() => setMany(textsOf(stored), database));

export function storeElsewhere(name, text) {
  store({ [name]: text });
  cy.then(() => new BroadcastChannel('recess-arcade').postMessage([name]));
}

export const storeAsOlderRelease = (stored) =>
  cy.then(() =>
    textsOf(stored).forEach(([name, text]) => localStorage.setItem(`recess-arcade:${name}`, text)),
  );

/** Retries `check` on all the texts that are on the disk until it holds, and yields them. */
export function expectEntries(check) {
  const timeout = Cypress.config('defaultCommandTimeout');
  return cy.then({ timeout: 2 * timeout }, async () => {
    for (const end = Date.now() + timeout; ; await Cypress.Promise.delay(40)) {
      const all = Object.fromEntries(await entries(database));
      try {
        check(all);
        return all;
      } catch (error) {
        if (Date.now() > end) throw error;
      }
    }
  });
}

export const expectStored = (name, check) =>
  expectEntries((all) => {
    expect(all[name], name).to.be.a('string');
    check(JSON.parse(all[name]).data);
  });

export const stored = (name) =>
  expectStored(name, () => {}).then((all) => JSON.parse(all[name]).data);

/** Makes the page's writes fail, as a full disk does, until `page.hasRoom` is set. */
export function fillDisk(page) {
  const { commit } = page.IDBTransaction.prototype;
  page.IDBTransaction.prototype.commit = function () {
    return page.hasRoom ? commit.call(this) : this.abort();
  };
}
