import * as v from 'valibot';
import { say, type Phrase } from './language/phrase';
import { excerpt, Refusal } from './refusal';

export interface Range {
  min: number;
  max: number;
}

/** Red, green, blue and opacity, a byte each. */
export interface Pixels extends Size {
  data: Uint8ClampedArray;
}

export interface Size {
  width: number;
  height: number;
}

export const MEGABYTE = 1_000_000;

export const numberIn = ({ min, max }: Range) =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
export const integerIn = (range: Range) => v.pipe(numberIn(range), v.integer());
export const count = integerIn({ min: 0, max: Number.MAX_SAFE_INTEGER });

export function requireAtMost(found: number, limit: number, what: Phrase): void {
  if (found > limit) throw new Refusal(say('input.pastLimit', { what, found, limit }));
}

export function requireFit({ width, height }: Size, widest: number, tallest = widest): void {
  if (width > widest || height > tallest)
    throw new Refusal(say('input.sizePastLimit', { width, height, widest, tallest }));
}

/**
 * A schema step for a stated limit. `require` throws a refusal that names the limit. An ordinary failed check only
 * says that the file is damaged.
 */
export const limit = <T>(require: (value: T) => void) =>
  v.transform((value: T) => {
    require(value);
    return value;
  });

/** A list with a stated limit. Its length is checked before its items, so that a long one is refused at once. */
export const listOfAtMost = <Item extends v.GenericSchema>(
  most: number,
  what: Phrase,
  item: Item,
) =>
  v.pipe(
    v.custom<unknown[]>(Array.isArray),
    limit((items) => requireAtMost(items.length, most, what)),
    v.array(item),
  );

export function requireInteger(value: number, range: Range, what: Phrase): number {
  if (v.is(integerIn(range), value)) return value;
  throw new Refusal(say('input.wholeNumber', { what, ...range }));
}

export function requireSize(size: Size, range: Range): Size {
  return {
    width: requireInteger(size.width, range, say('input.width')),
    height: requireInteger(size.height, range, say('input.height')),
  };
}

export function requireBytes(name: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new Refusal(
    say('input.tooLarge', { name: excerpt(name, 60), megabytes: limit / MEGABYTE }),
  );
}

/** Reads `12x10`, `12 × 10`, `12*10`, `12,10` or `12 10`. */
export function parseSize(text: string, range: Range): Size {
  const match = /^(\d+)(?:\s*[x×*,]\s*|\s+)(\d+)$/i.exec(text.trim());
  if (!match) throw new Refusal(say('input.badSize', { text: excerpt(text) }));
  return requireSize({ width: Number(match[1]), height: Number(match[2]) }, range);
}
