// Parses a catalogue's ICU messages at build time, for webpack and for Vitest.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

export const CATALOGUES = /[\\/]locales[\\/][\w-]+\.json$/;

export const parseMessage = (message) => parse(message, { ignoreTag: true });

export function compileCatalogue(source, unwanted) {
  const entries = Object.entries(JSON.parse(source))
    .filter(([key]) => !unwanted || !key.startsWith(unwanted))
    .map(([key, message]) => {
      const parts = parseMessage(message);
      return [key, parts.length === 1 && parts[0].type === TYPE.literal ? parts[0].value : parts];
    });
  // Only what differs from the parser's defaults is sent.
  return JSON.stringify(Object.fromEntries(entries), (_, value) => value ?? undefined);
}

export default function loader(source) {
  return compileCatalogue(source, this.getOptions().without);
}
