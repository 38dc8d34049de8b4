import { sizeOn, withoutSeparators } from '../../../../../core/text/grid-text';
import { mostCommon, type Line } from '../../../../../core/text/text';
import { BLOCKS, DOTS, EXERCISE, isUsualFloor, STROKES } from '../conventions';
import type { Grid } from '../grid';
import { SAMPLE_LENGTH } from './single-characters';

/** How a file writes its rows. */
export interface RowStyle {
  /** Among `cells` a space is a separator. In a `drawing` and in line art (`strokes`) it is a cell. */
  kind: Extract<Grid['kind'], 'cells' | 'drawing' | 'strokes'>;
  /** The characters that the rows mostly consist of. */
  alphabet: string;
}

const SAMPLE_LINES = 200;
const USUAL = BLOCKS + DOTS + EXERCISE;
const VERTICAL = /[|│┃║]/;
const HORIZONTAL = /[-_=─━═]/;

/** Counts each character, and returns the most common first. */
function tally(text: string): [string, number][] {
  const counts = new Map<string, number>();
  for (const character of text) counts.set(character, (counts.get(character) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

const shareOf = (text: string, isCounted: (character: string) => boolean) =>
  Array.from(text).filter(isCounted).length / text.length;

function strokesIn(sample: string[]): RowStyle | undefined {
  const isDrawn = (character: string) => STROKES.test(character) || /[\s.:o]/.test(character);
  const drawn = sample.filter((text) => shareOf(text, isDrawn) >= 0.7);
  const horizontal = drawn.filter((text) => HORIZONTAL.test(text));
  if (horizontal.length < 2 || !drawn.some((text) => VERTICAL.test(text))) return undefined;
  const symbols = tally(drawn.join('')).map(([symbol]) => symbol);
  return { kind: 'strokes', alphabet: symbols.filter(isDrawn).join('') };
}

/** Recognises a line such as `# = wall`, which has the maze's symbols but is not a row. */
export const isLegendLine = (text: string) =>
  /\s?[=:]\s\p{L}{3}|\p{L}{3}\s?[=:]\s/u.test(text.slice(0, SAMPLE_LENGTH));

/** Whether two characters make up at least half of a line. That is true of a row, and seldom of words. */
function isPlain(cells: string): boolean {
  const [first, second = ['', 0] as const] = tally(cells);
  return 2 * (first[1] + second[1]) >= cells.length;
}

/** Leaves out ruled lines such as `---- Example ----`, whose symbol does not occur in the rows. */
function withoutRules(lines: string[]): string[] {
  const ruleOn = (text: string) => /^\s*([-=_*~#])\1{3}/.exec(text)?.[1];
  const rows = lines.filter((text) => !ruleOn(text));
  const width = mostCommon(rows.map((text) => text.trim().length));
  return lines.filter((text) => {
    const symbol = ruleOn(text);
    if (!symbol || rows.length < 2 || text.trim().length === width) return true;
    return rows.some((row) => row.includes(symbol));
  });
}

/** Whether spaces are cells, and not only separators. `first` and `second` are the two most common symbols. */
function isDrawing(rows: string[], first: string, second?: string): boolean {
  const widths = rows.map((text) => withoutSeparators(text).length);
  const isEven = widths.every((width) => width === mostCommon(widths));
  const has = (pattern: RegExp) => rows.some((text) => pattern.test(text));
  if (
    EXERCISE.includes(first) &&
    (second ? isEven || EXERCISE.includes(second) : isEven && isUsualFloor(first))
  )
    return false;
  if (has(/[^\s,;]\s+[^\s,;]/) && has(/[^\s,;"'[\]]{2}/)) return true;
  if (isUsualFloor(first)) return false;
  if (!isEven && has(/\S {3}\S/)) return true;
  // A spreadsheet with nothing but walls in it has empty cells for its floor.
  if (!isEven && second === undefined && has(/\t\t|,,|;;/)) return true;
  return second === undefined && !EXERCISE.includes(first);
}

/** Judges by the middle of the file, away from any titles. `named` are characters that are known to be cells. */
export function rowStyleOf(filled: Line[], named: string): RowStyle {
  const from = Math.max(0, (filled.length - SAMPLE_LINES) >> 1);
  const sample = filled
    .slice(from, from + SAMPLE_LINES)
    .filter(
      (line, index) =>
        index > 2 ||
        !/^\W*[1-9]/.test(line.text) ||
        !sizeOn(line)
          ?.slice(1)
          .some((side) => side > 1),
    )
    .map(({ text }) => text.slice(0, SAMPLE_LENGTH));
  // A single line with long runs of spaces does not use them as separators.
  if (sample.length === 1 && /\S {5}.*\S/.test(sample[0]))
    return { kind: 'drawing', alphabet: withoutSeparators(sample[0]) };
  const strokes = strokesIn(sample);
  if (strokes) return strokes;

  const plain = withoutRules(
    sample.filter(
      (text) => !isLegendLine(text) && withoutSeparators(text) && isPlain(withoutSeparators(text)),
    ),
  );
  const symbols = tally(withoutSeparators(plain.join('')));
  const first = symbols.find(([symbol, count]) => count > 1 || USUAL.includes(symbol))?.[0] ?? '';
  const rows = plain.filter((text) => text.includes(first));
  const second = tally(withoutSeparators(rows.join(''))).find(
    ([symbol, count]) => symbol !== first && (count > 1 || DOTS.includes(symbol)),
  )?.[0];
  // Related symbols are added, because one may be too rare to be counted, such as the only wall of a small maze.
  const family =
    [BLOCKS, EXERCISE].find((variants) =>
      [first, second].some((symbol) => symbol && variants.includes(symbol)),
    ) ?? (second ? '' : USUAL);
  return {
    kind: isDrawing(rows, first, second) ? 'drawing' : 'cells',
    alphabet: first + (second ?? '') + (family ? family + DOTS : '') + named,
  };
}
