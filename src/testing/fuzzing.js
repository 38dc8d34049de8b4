import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { LANGUAGES } from '../locales/languages';
import { Refusal } from '../core/refusal';
import { decodeText } from '../core/text/text';
import { readMaze } from '../games/maze/rules/read';
import { inLanguage } from './texts';

/** Says whether the input was accepted. A refusal has to be a clean line in every language. */
export function accepts(read, input) {
  try {
    read(input);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const language of LANGUAGES)
      expect(inLanguage(error.phrase, language)).not.toMatch(/\n|undefined|NaN/);
    return false;
  }
}

/** A reader that refused everything would never crash, so it must also accept some of the inputs. */
export function fuzz(inputs, read, numRuns) {
  let accepted = 0;
  const property = fc.property(inputs, (input) => void (accepted += accepts(read, input)));
  fc.assert(property, { numRuns });
  expect(accepted / numRuns, 'the share of inputs that were accepted').toBeGreaterThan(0.01);
}

export const samplesIn = (game) =>
  readdirSync(`src/games/${game}/rules/samples`)
    .filter((name) => !name.endsWith('.png'))
    .map((name) => decodeText(readFileSync(`src/games/${game}/rules/samples/${name}`)));
export const EXERCISE_MAZE = readMaze(
  readFileSync('src/games/maze/rules/samples/labirent.txt', 'utf8'),
  {
    largestSide: 50,
  },
).maze;
export const scrap = fc.constantFrom(
  '',
  '\n',
  '\n\n',
  ' ',
  '\t',
  ',',
  ';',
  '"',
  '[',
  ']',
  '#',
  '*',
  '.',
  '!',
  '-',
  '0',
  '1',
  '9e9',
  'S',
  'E',
  'X',
  'O',
  'İ',
  '█',
  '😀',
  'map\n',
  'type octile\n',
  'save ',
);

/** A sample with a few stretches replaced, or scraps alone. */
export const mangled = (samples) =>
  fc.oneof(
    fc.array(scrap, { maxLength: 30 }).map((scraps) => scraps.join('')),
    fc
      .tuple(
        fc.constantFrom(...samples),
        fc.array(fc.tuple(fc.nat(150), fc.nat(12), scrap), { maxLength: 4 }),
      )
      .map(([sample, edits]) =>
        edits.reduce(
          (text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length),
          sample,
        ),
      ),
  );
