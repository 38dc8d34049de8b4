import * as v from 'valibot';
import { say } from './messages';
import { Refusal } from './refusal';

/** One kind of thing that is stored or exported, as versioned JSON. */
export interface Format<T> {
  name: string;
  version: number;
  encode(value: T): string;
  /** Throws a `Refusal` for anything but a sound value of this or an earlier version. */
  decode(text: string): T;
  /** Joins records or collections from two devices. Without it, one of the two has to give way. */
  merge?(mine: T, theirs: T, key: string): T;
}

interface Definition<T> {
  name: string;
  /** Checks the stored data, and builds the value from it. */
  schema: v.GenericSchema<unknown, T>;
  /** The reverse of the schema, where the value is not plain data. */
  plain?: (value: T) => unknown;
  /** The first turns version 1 into 2, and so on. Adding one raises the format's version. */
  upgrades?: ((data: unknown) => unknown)[];
  merge?: (mine: NoInfer<T>, theirs: NoInfer<T>, key: string) => NoInfer<T>;
}

export class TooNew extends Refusal {}

const PREFIX = 'recess-arcade/';

const envelope = v.object({
  format: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

/** Tells our own files from typed ones, damaged or not. */
export const looksLikeSave = (text: string) => /^\s*\{\s*"/.test(text);

export function defineFormat<T>({
  name,
  schema,
  plain,
  merge,
  upgrades = [],
}: Definition<T>): Format<T> {
  const version = upgrades.length + 1;

  function decode(text: string): T {
    const stored = v.parse(envelope, JSON.parse(text));
    if (stored.format !== PREFIX + name) throw new Refusal(say.otherKind);
    if (stored.version > version) throw new TooNew(say.tooNew);
    const data = upgrades
      .slice(stored.version - 1)
      .reduce((old, upgrade) => upgrade(old), stored.data);
    return v.parse(schema, data, { abortEarly: true });
  }

  return {
    name,
    version,
    merge,
    encode: (value) =>
      JSON.stringify({ format: PREFIX + name, version, data: plain ? plain(value) : value }),
    decode(text) {
      try {
        return decode(text);
      } catch (error) {
        throw error instanceof Refusal ? error : new Refusal(say.damaged);
      }
    },
  };
}
