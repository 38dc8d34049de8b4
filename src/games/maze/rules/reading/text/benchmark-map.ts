// Reads the `.map` files of the Moving AI pathfinding benchmarks.
import { requireEvenRows, requireSymbols } from '../../../../../core/text/grid-text';
import { say } from '../../../../../core/language/phrase';
import { Refusal } from '../../../../../core/refusal';
import type { Line } from '../../../../../core/text/text';

export const MAP_WALLS = '@OTW';

export const isBenchmarkMap = (lines: Line[]) =>
  lines.slice(0, 8).some(({ text }) => /^\s*type\s+\w+\s*$/i.test(text));

/** Returns the rows below the header. Throws a `Refusal` if they do not have the size that the header states. */
export function benchmarkRows(lines: Line[]): Line[] {
  const filled = lines.map(({ number, text }) => ({ number, text: text.trim() }));
  const top = filled.findIndex(({ text }) => /^map$/i.test(text)) + 1;
  const rows = filled.slice(top);
  requireSymbols(rows, `.GS${MAP_WALLS}`, '. G S @ O T W', '');
  requireEvenRows(rows);
  for (const { number, text } of filled.slice(0, top)) {
    const [, name = '', said = ''] = /^(width|height)\s+(\d+)$/i.exec(text) ?? [];
    const found = name.toLowerCase() === 'width' ? (rows.at(0)?.text.length ?? 0) : rows.length;
    if (name && Number(said) !== found)
      throw new Refusal(
        say('maze.mapSizeDiffers', { line: number, said: text.slice(0, 24), found }),
      );
  }
  return rows;
}
