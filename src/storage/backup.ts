// Decides what happens to an entry that arrives from a backup, from `localStorage` or from the set-aside list. Nothing
// is thrown away.
import { formatOf, looksLikeSaveOf, TooNew, tryDecode, type Format } from './format';
import { backupFormat, belongsToDevice } from './formats';
import { MEGABYTE } from '../core/limits';
import { say } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import { isSetAside, settingAside } from './set-aside';
import type { Entries } from './entries';

export const LARGEST_BACKUP = 100 * MEGABYTE;

/** What to store under a key, if anything, and the texts to set aside for it. */
export interface Step {
  key: string;
  text?: string;
  aside: string[];
}

export interface ImportStep extends Step {
  /**
   * `whole`: all of both sides is in the result. `partly`: a collection had no place for some of it.
   * `rival`: there can be only one, such as a game in progress. `unread`: this version cannot read it.
   */
  verdict: 'whole' | 'partly' | 'rival' | 'unread';
}

export const writeBackup = (entries: Record<string, string>) =>
  backupFormat.encode(
    Object.fromEntries(Object.entries(entries).filter(([key]) => !belongsToDevice(key))),
  );

export function readBackup(bytes: Uint8Array, text: () => string): Record<string, string> {
  try {
    return backupFormat.decode(text());
  } catch (error) {
    // An editor may have saved it as UTF-16, which has a zero in every other byte.
    const head = String.fromCharCode(...bytes.subarray(0, 400).filter(Boolean));
    if (error instanceof TooNew) throw error;
    throw new Refusal(
      looksLikeSaveOf(backupFormat, head) ? say('input.damagedBackup') : say('input.notABackup'),
    );
  }
}

/** Merges two readable texts. If a full collection cannot take all of one text's items, that text is also set aside. */
function merged(format: Format<unknown>, key: string, first: string, second: string): Step {
  const a = format.decode(first);
  const b = format.decode(second);
  const result = format.merge?.(a, b, key) ?? a;
  const losesItems = (side: unknown) => format.keepsAll?.(result, side) === false;
  return {
    key,
    text: format.encode(result),
    aside: [...(losesItems(a) ? [first] : []), ...(losesItems(b) ? [second] : [])],
  };
}

const rewritten = (format: Format<unknown>, text: string) => format.encode(format.decode(text));

export function importStep(
  key: string,
  own: string | undefined,
  text: string,
  format: Format<unknown> | undefined,
): ImportStep {
  if (isSetAside(key)) return { key, verdict: 'whole', aside: [text] };
  const ownValue = format && own !== undefined && tryDecode(format, own);
  if (!format || tryDecode(format, text) instanceof Refusal || ownValue instanceof TooNew)
    return { key, verdict: 'unread', aside: [text] };
  if (own === undefined) return { key, verdict: 'whole', text, aside: [] };
  if (ownValue instanceof Refusal) return { key, verdict: 'whole', text, aside: [own] };
  const before = format.encode(ownValue);
  if (before === rewritten(format, text)) return { key, verdict: 'whole', aside: [] };
  if (!format.merge) return { key, verdict: 'rival', text, aside: [own] };
  const step = merged(format, key, own, text);
  return {
    ...step,
    text: step.text === before ? undefined : step.text,
    verdict: step.aside.length > 0 ? 'partly' : 'whole',
  };
}

/**
 * Returns the steps that import a backup's entries. A step with the verdict `rival` is taken only if the player
 * agrees.
 */
export function importSteps(
  mine: Entries,
  theirs: Record<string, string>,
  formats: Format<unknown>[],
): ImportStep[] {
  return Object.entries(theirs)
    .filter(([key, text]) => mine[key] !== text && !belongsToDevice(key))
    .map(([key, text]) => importStep(key, mine[key], text, formatOf(key, formats)));
}

/** Restores a readable text in full. Records and collections are merged with the present ones if everything fits. */
export function replacingStep(
  format: Format<unknown>,
  key: string,
  own: string | undefined,
  text: string,
): Step {
  if (own === undefined) return { key, text, aside: [] };
  const swap = { key, text, aside: [own] };
  if (tryDecode(format, own) instanceof Refusal) return swap;
  if (rewritten(format, own) === rewritten(format, text)) return { key, aside: [] };
  const step = format.merge && merged(format, key, text, own);
  return step && !step.aside.includes(text) ? step : swap;
}

export const changesOf = ({ key, text, aside }: Step, entries: Entries, now: number): Entries => ({
  ...settingAside(key, aside, entries, now),
  ...(text !== undefined && { [key]: text }),
});
