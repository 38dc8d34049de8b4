// Parses a catalogue's ICU messages at build time, for webpack and for Vitest.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

export const CATALOGUES = /[\\/]locales[\\/][\w-]+\.json$/;

export const parseMessage = (message) => parse(message, { ignoreTag: true });

/** What the menu shows before the whole catalogue has come. */
const MENU_TEXTS =
  /^(app|mode\.(name|link))\.|\.(title|blurb|tag)$|^common\.(best|close|settings)$/;

/** What only dialogs and result cards show. Their code is loaded together with all texts. */
const DIALOG_TEXTS = /^(sticker|look|face|storage|settings|embed|mode\.about)\./;

/** What only a school exercise shows: its sheet, and its mode's own tips and rules. */
const EXERCISE_TEXTS = /^exercise\.|^\w+\.(classic(Tip|First|Empty|Download)|ruleClassic)/;

/** What only the Classroom, its laboratories and its tools show. The worksheets print the answer checker's title too. */
const CLASSROOM_TEXTS = [
  /^(classroom|marking)\./,
  /^maze\.check\.(?!title$)/,
  /^balls\.(gas|hold|atStop|motion|axis|example|experiment)\w*\./,
];

export function compileCatalogue(source, isWanted = () => true) {
  const entries = Object.entries(JSON.parse(source))
    .filter(([key]) => isWanted(key))
    .map(([key, message]) => {
      const parts = parseMessage(message);
      return [key, parts.length === 1 && parts[0].type === TYPE.literal ? parts[0].value : parts];
    });
  // Only what differs from the parser's defaults is sent.
  return JSON.stringify(Object.fromEntries(entries), (_, value) => value ?? undefined);
}

/** The part that has a text. The page never loads the part `command`. */
function partOf(key) {
  if (MENU_TEXTS.test(key)) return 'arcade';
  if (DIALOG_TEXTS.test(key)) return 'dialogs';
  if (EXERCISE_TEXTS.test(key)) return 'exercise';
  if (CLASSROOM_TEXTS.some((keys) => keys.test(key))) return 'classroom';
  if (key.startsWith('bot.')) return 'command';
  return /^(mines|tetris|billiards|maze|balls|room|command)\./.exec(key)?.[1] ?? 'arcade';
}

export default function loader(source) {
  const part = this.resourceQuery.slice(1);
  return compileCatalogue(source, (key) =>
    part === 'menu' ? MENU_TEXTS.test(key) : !part || partOf(key) === part,
  );
}
