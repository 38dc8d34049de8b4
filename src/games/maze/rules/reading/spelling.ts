import { sizeOn, withoutSeparators } from '../../../../core/text/grid-text';
import { commonest, type Line } from '../../../../core/text/text';
import { BLOCKS, DOTS, EXERCISE, isUsualFloor, STROKES } from './customs';
import type { Grid } from './grid';
import { SAMPLE_LENGTH } from './respell';

/** How a file writes its rows. */
export interface Spelling {
  /** In a drawing and among strokes, a space is a cell. */
  kind: Extract<Grid['kind'], 'cells' | 'drawing' | 'strokes'>;
  /** What a row mostly consists of. */
  alphabet: string;
}

const SAMPLE_LINES = 200;
const USUAL = BLOCKS + DOTS + EXERCISE;
const UPRIGHT = /[|│┃║]/;
const LEVEL = /[-_=─━═]/;

/** Characters with their counts, the commonest first. */
function tally(text: string): [string, number][] {
  const counts = new Map<string, number>();
  for (const character of text) counts.set(character, (counts.get(character) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

const shareOf = (text: string, isCounted: (character: string) => boolean) =>
  Array.from(text).filter(isCounted).length / text.length;

function strokesIn(sample: string[]): Spelling | undefined {
  const isDrawn = (character: string) => STROKES.test(character) || /[\s.:o]/.test(character);
  const drawn = sample.filter((text) => shareOf(text, isDrawn) >= 0.7);
  const level = drawn.filter((text) => LEVEL.test(text));
  if (level.length < 2 || !drawn.some((text) => UPRIGHT.test(text))) return undefined;
  const symbols = tally(drawn.join('')).map(([symbol]) => symbol);
  return { kind: 'strokes', alphabet: symbols.filter(isDrawn).join('') };
}

/** A line such as `# = wall`, which has the maze's symbols without being a row. */
export const isKey = (text: string) =>
  /\s?[=:]\s\p{L}{3}|\p{L}{3}\s?[=:]\s/u.test(text.slice(0, SAMPLE_LENGTH));

/** Words have many letters, and a row has few. */
function isPlain(cells: string): boolean {
  const [first, second = ['', 0] as const] = tally(cells);
  return 2 * (first[1] + second[1]) >= cells.length;
}

/** Leaves out lines such as `---- Example ----`, whose symbol the rows between them do not have. */
function withoutRules(lines: string[]): string[] {
  const ruleOn = (text: string) => /^\s*([-=_*~#])\1{3}/.exec(text)?.[1];
  const rows = lines.filter((text) => !ruleOn(text));
  const width = commonest(rows.map((text) => text.trim().length));
  return lines.filter((text) => {
    const symbol = ruleOn(text);
    if (!symbol || rows.length < 2 || text.trim().length === width) return true;
    return rows.some((row) => row.includes(symbol));
  });
}

/** Whether spaces are cells, and not only what stands between them. */
function isDrawing(rows: string[], first: string, second?: string): boolean {
  const widths = rows.map((text) => withoutSeparators(text).length);
  const isEven = widths.every((width) => width === commonest(widths));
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

/** Judged from the middle of the file. `named` are characters that are known to be cells. */
export function spellingOf(filled: Line[], named: string): Spelling {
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
  // A single line with long stretches of spaces does not use them to part its cells.
  if (sample.length === 1 && /\S {5}.*\S/.test(sample[0]))
    return { kind: 'drawing', alphabet: withoutSeparators(sample[0]) };
  const strokes = strokesIn(sample);
  if (strokes) return strokes;

  const plain = withoutRules(
    sample.filter(
      (text) => !isKey(text) && withoutSeparators(text) && isPlain(withoutSeparators(text)),
    ),
  );
  const symbols = tally(withoutSeparators(plain.join('')));
  const first = symbols.find(([symbol, count]) => count > 1 || USUAL.includes(symbol))?.[0] ?? '';
  const rows = plain.filter((text) => text.includes(first));
  const second = tally(withoutSeparators(rows.join(''))).find(
    ([symbol, count]) => symbol !== first && (count > 1 || DOTS.includes(symbol)),
  )?.[0];
  // A symbol's kin may be too rare to be counted, as the one wall of a small maze is.
  const family =
    [BLOCKS, EXERCISE].find((kin) =>
      [first, second].some((symbol) => symbol && kin.includes(symbol)),
    ) ?? (second ? '' : USUAL);
  return {
    kind: isDrawing(rows, first, second) ? 'drawing' : 'cells',
    alphabet: first + (second ?? '') + (family ? family + DOTS : '') + named,
  };
}
