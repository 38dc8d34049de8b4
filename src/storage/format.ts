import * as v from 'valibot';
import { say } from '../core/language/phrase';
import { orRefusal, Refusal } from '../core/refusal';

/** One kind of thing that is stored or exported, as versioned JSON. */
export interface Format<T> {
  name: string;
  version: number;
  encode(value: T): string;
  /** Throws a `Refusal` unless the text is a valid value of this version or an earlier one. */
  decode(text: string): T;
  /** Merges records or collections from two devices. Without this, one of the two values is set aside. */
  merge?(mine: T, theirs: T, key: string): T;
  /**
   * Applies what a tab has changed, from `base` to `mine`, to what is stored now. A format that merges needs
   * it only if going field by field or item by item is not enough, as with counts or an index into a list.
   */
  rebase?(base: T, mine: T, stored: T, key: string): T;
  /** For a collection with a size limit: whether the merged result still has every item of one side. */
  keepsAll?(result: T, side: T): boolean;
}

/** Turns the data of one version of a format into that of the next. They are all in `migrations/`. */
export type Upgrade = (data: unknown) => unknown;

interface Definition<T> {
  name: string;
  /** Checks the stored data, and builds the value from it. */
  schema: v.GenericSchema<unknown, T>;
  /** The reverse of the schema, for a value that is not plain JSON data. */
  plain?: (value: T) => unknown;
  /** The first upgrade turns version 1 into version 2, and so on. Adding one raises the format's version. */
  upgrades?: Upgrade[];
  merge?: (mine: NoInfer<T>, theirs: NoInfer<T>, key: string) => NoInfer<T>;
  rebase?: (base: NoInfer<T>, mine: NoInfer<T>, stored: NoInfer<T>) => NoInfer<T>;
  keepsAll?: (result: NoInfer<T>, side: NoInfer<T>) => boolean;
}

/** The upgrade for a version that only adds optional fields or drops fields, which the schema handles by itself. */
export const unchanged = (data: unknown) => data;

export class TooNew extends Refusal {}

const PREFIX = 'recess-arcade/';

/**
 * A name may contain these characters. They are escaped, because reading a text file drops them or takes them for
 * line ends.
 */
const UNSEEN = /[\u0085\u200b\u2028\u2029\ufeff]/g;

const envelope = v.object({
  format: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

/** Tells the arcade's own files from hand-typed ones, even if they are damaged. */
export const looksLikeSave = (text: string) => /^\s*\{\s*"/.test(text);

export const looksLikeSaveOf = ({ name }: { name: string }, text: string) =>
  text.includes(`"${PREFIX}${name}"`);

/** An entry's key begins with its format's name. */
export const formatOf = (key: string, formats: Format<unknown>[]) =>
  formats.find(({ name }) => name === key.split(':')[0]);

export function tryDecode<T>(format: Format<T>, text: string): T | Refusal {
  return orRefusal(() => format.decode(text));
}

export function defineFormat<T>({
  name,
  schema,
  plain,
  merge,
  rebase,
  keepsAll,
  upgrades = [],
}: Definition<T>): Format<T> {
  const version = upgrades.length + 1;

  function decode(text: string): T {
    const stored = v.parse(envelope, JSON.parse(text));
    if (stored.format !== PREFIX + name) throw new Refusal(say('input.otherKind'));
    if (stored.version > version) throw new TooNew(say('input.tooNew'));
    const data = upgrades
      .slice(stored.version - 1)
      .reduce((old, upgrade) => upgrade(old), stored.data);
    return v.parse(schema, data, { abortEarly: true });
  }

  return {
    name,
    version,
    merge,
    rebase,
    keepsAll,
    encode: (value) =>
      JSON.stringify({
        format: PREFIX + name,
        version,
        data: plain ? plain(value) : value,
      }).replace(UNSEEN, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`),
    decode(text) {
      try {
        return decode(text);
      } catch (error) {
        throw error instanceof Refusal ? error : new Refusal(say('input.damaged'));
      }
    },
  };
}
