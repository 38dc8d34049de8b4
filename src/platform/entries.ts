import { signal } from '@preact/signals';

export const KEY_PREFIX = 'recess-arcade:';

/** The latest thing that went wrong with storage. The games run on regardless. */
export const storageTrouble = signal<'cannotKeep' | 'setAside' | 'outdated' | undefined>();

/** The entries that storage refused, which a backup can still save. */
const unkept = new Map<string, string>();

export function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    storageTrouble.value = 'cannotKeep';
    return null;
  }
}

export function write(key: string, text: string): boolean {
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

/** Whoever holds the entry takes it up, as if another tab had stored it. */
export function putEntry(name: string, text: string): boolean {
  const key = KEY_PREFIX + name;
  const isKept = write(key, text);
  if (isKept) dispatchEvent(new StorageEvent('storage', { key }));
  return isKept;
}

export const setAside = (key: string, text: string) =>
  putEntry(key.includes(':set-aside') ? key : `${key}:set-aside:${Date.now()}`, text);

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
  } catch {
    storageTrouble.value = 'cannotKeep';
    return [];
  }
}

export function allEntries(): Record<string, string> {
  const stored = storedKeys().map((key) => [key, read(key) ?? '']);
  return Object.fromEntries(
    [...stored, ...unkept].map(([key, text]) => [key.slice(KEY_PREFIX.length), text]),
  );
}
