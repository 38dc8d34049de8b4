import { SEPARATORS } from '../../../../../core/text/grid-text';
import { say } from '../../../../../core/language/phrase';
import { Refusal } from '../../../../../core/refusal';
import { mostCommon, type Line } from '../../../../../core/text/text';

/** Stand-in characters come from Unicode's private use area, which maze files do not use. */
const PRIVATE_USE = { first: 0xe000, count: 6400 };
/** This many characters of a line are enough to tell how it is written. */
export const SAMPLE_LENGTH = 400;
const SAMPLE_ROWS = 20;

/** Matches an emoji together with its skin tone and any emoji that are joined to it. */
const EMOJI = /[\u{10000}-\u{10ffff}]\p{Emoji_Modifier}?(?:\u200d.)*/gu;
const EMOJI_STYLE = /[\ufe0e\ufe0f]|\u20e3/g;
const LONG_CELL = new RegExp(
  String.raw`(?<![^${SEPARATORS}])(-\d+|\d\.\d+(e[-+]\d+)?|true|false)(?![^${SEPARATORS}])`,
  'gi',
);
const ASSIGNMENT = /^[^=]{1,80}=\s*[\w. [\]]{0,30}?(?=\(?\[\[|\{\s*\{|[[{(]+\s*$)/;
const NEXT_ROW = /(?<=[\]}])\s*,\s*(?=[[{])/;
const SEPARATOR = new RegExp(`(?!\\s)[${SEPARATORS}]`);

const WORD = new RegExp(`[^${SEPARATORS}]+`, 'g');
const wordsOn = (text: string) => text.match(WORD) ?? [];

/**
 * Returns the number of cells in a row if separators divide the rows evenly and some cells are longer than one
 * character, such as `10` or `W1`. Otherwise it returns undefined.
 */
function longWordsInRow(lines: Line[]): number | undefined {
  const from = Math.max(0, (lines.length - SAMPLE_ROWS) >> 1);
  const sample = lines.slice(from, from + SAMPLE_ROWS).map(({ text }) => wordsOn(text));
  const count = mostCommon(sample.map(({ length }) => length));
  const rows = sample.filter(({ length }) => length === count);
  if (count < 3 || rows.length < Math.max(3, 0.7 * sample.length)) return undefined;
  const words = rows.flat();
  const long = words.filter(({ length }) => length > 1);
  // In a drawing, the words are stretches of wall, and so each repeats one character.
  const isDrawing =
    new Set(words.join('').replace(/[a-z]/gi, '')).size < 2 && /^(.)\1+$/.test(long[0]);
  const areCells = long.length > 0 && long.every((word) => /^[a-z]?\d{1,3}$/i.test(word));
  return areCells && !isDrawing ? count : undefined;
}

/**
 * Source code may assign its array to a name, and may have all rows on one line. This removes the name and splits the
 * rows.
 */
const rowsOf = ({ number, text }: Line): Line[] =>
  /[[{]/.test(text.slice(0, SAMPLE_LENGTH))
    ? text
        .replace(ASSIGNMENT, '')
        .split(NEXT_ROW)
        .map((row) => ({ number, text: row }))
    : [{ number, text }];

/**
 * Makes every cell a single character. Emoji, `-1`, `10` and `True` each get a stand-in character. So does a separator,
 * such as a comma, that the player has `named` as a cell.
 */
export function withSingleCharacters(lines: Line[], named: string) {
  const symbols: string[] = [];
  const standIn = (symbol: string) => {
    const index = symbols.includes(symbol) ? symbols.indexOf(symbol) : symbols.push(symbol) - 1;
    if (index >= PRIVATE_USE.count) throw new Refusal(say('maze.empty'));
    return String.fromCharCode(PRIVATE_USE.first + index);
  };
  const heads = lines.slice(0, 200).map(({ text }) => text.slice(0, SAMPLE_LENGTH));
  const hasLongCells = heads.some((text) => text.search(LONG_CELL) >= 0 && /\S[\s,;]\S/.test(text));
  const kept = Array.from(named).filter((character) => SEPARATOR.test(character));
  const wordsInRow = longWordsInRow(lines);
  const normalise = (text: string) => {
    let plain = text.replace(EMOJI_STYLE, '').replace(EMOJI, standIn);
    if (hasLongCells) plain = plain.replace(LONG_CELL, standIn);
    if (wordsInRow !== undefined && wordsOn(plain).length === wordsInRow)
      plain = plain.replace(WORD, (word) => (word.length > 1 ? standIn(word) : word));
    return kept.reduce((rest, character) => rest.replaceAll(character, standIn), plain);
  };
  return {
    lines: lines.flatMap(({ number, text }) => rowsOf({ number, text: normalise(text) })),
    named: normalise(named),
    symbolOf: (character: string): string =>
      symbols[character.charCodeAt(0) - PRIVATE_USE.first] ?? character,
  };
}
