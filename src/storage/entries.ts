/** Texts by key. In a list of changes, a key without a text is deleted. */
export type Entries = Partial<Record<string, string>>;

/** The keys from one to another, both included. */
export type KeyRange = readonly [first: string, last: string];

export const onlyKey = (key: string): KeyRange => [key, key];

export const keysBeginning = (prefix: string): KeyRange => [prefix, `${prefix}\uffff`];

export const isInRange = (key: string, [first, last]: KeyRange) => key >= first && key <= last;

/** The permanent storage under the store. Requests take effect in the order in which they are made. */
export interface Disk {
  read(range: KeyRange): Promise<Entries>;
  /** Makes all of the changes or none. It needs no answer from the page, so it lands even if that is closing. */
  write(changes: Entries): Promise<void>;
  /**
   * Reads the ranges and makes the changes that `plan` returns, in one transaction, so no other tab can
   * write in between. If the page closes first, nothing is changed.
   */
  update(ranges: KeyRange[], plan: (found: Entries) => Entries): Promise<void>;
}
