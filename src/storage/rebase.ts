// A three-way merge: what a tab changed in an entry is applied to whatever is stored there now.
import type { Step } from './backup';
import { TooNew, tryDecode, type Format } from './format';
import { belongsToDevice, type Change } from './formats';
import { isSame, rebaseByKey, rebaseList, without } from './merge';
import { Refusal } from '../core/refusal';

type Fields = Partial<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Rebases a list item by item, or an object field by field. The format's `merge` settles conflicts. */
function rebaseByShape(
  merge: (first: unknown, second: unknown) => unknown,
  base: unknown,
  mine: unknown,
  stored: unknown,
): unknown {
  // Merging into an empty list applies the format's limit, and numbers a name that occurs twice.
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(stored))
    return merge([], rebaseList<unknown>(base, mine, stored));
  const merged = merge(stored, mine);
  if (!isFields(base) || !isFields(mine) || !isFields(stored) || !isFields(merged)) return merged;
  return rebaseByKey((_base, _mine, _stored, field) => merged[field])(base, mine, stored);
}

/** The items or fields that one side has added or changed. */
function newIn(side: unknown, base: unknown): unknown {
  if (Array.isArray(side) && Array.isArray(base)) return without<unknown>(side, base);
  if (!isFields(side) || !isFields(base)) return side;
  return Object.fromEntries(
    Object.entries(side).filter(([field, value]) => !isSame(value, base[field])),
  );
}

/** Applies the changes from `base` to `mine` to the stored value, in a format that merges. */
export function rebaseValue<T>(
  format: Format<T>,
  key: string,
  base: T | Refusal,
  mine: T,
  stored: T,
): T {
  const merge = (first: unknown, second: unknown) => format.merge?.(first as T, second as T, key);
  // Without a base, a deletion on one side looks like an addition on the other, so everything is kept.
  if (base instanceof Refusal) return merge(stored, mine) as T;
  const result =
    format.rebase?.(base, mine, stored, key) ?? (rebaseByShape(merge, base, mine, stored) as T);
  // Fields taken from two sides may contradict each other. Merging the whole values is always valid, so that is the
  // fallback.
  const isValid = !(tryDecode(format, format.encode(result)) instanceof Refusal);
  return isValid ? result : (merge(stored, mine) as T);
}

/**
 * Decides what to store for a change, given the text that is stored now. If the two cannot be merged, as with a game
 * in progress, the stored text stays and the change is set aside. A newer version's text also stays.
 */
export function rebaseStep(
  { key, base, text }: Change,
  stored: string | undefined,
  format: Format<unknown> | undefined,
): Step {
  if (stored === undefined || stored === base) return { key, text, aside: [] };
  if (text === base || belongsToDevice(key)) return { key, aside: [] };
  const giveWay = { key, aside: text === stored ? [] : [text] };
  if (!format) return giveWay;

  const storedValue = tryDecode(format, stored);
  if (storedValue instanceof TooNew) return giveWay;
  if (storedValue instanceof Refusal) return { key, text, aside: [stored] };
  const myValue = tryDecode(format, text);
  if (!format.merge || myValue instanceof Refusal) return giveWay;

  const baseValue = tryDecode(format, base ?? '');
  const result = rebaseValue(format, key, baseValue, myValue, storedValue);
  const hasNoPlace = (side: unknown) =>
    format.keepsAll?.(result, baseValue instanceof Refusal ? side : newIn(side, baseValue)) ===
    false;
  return {
    key,
    text: format.encode(result),
    aside: [...(hasNoPlace(storedValue) ? [stored] : []), ...(hasNoPlace(myValue) ? [text] : [])],
  };
}
