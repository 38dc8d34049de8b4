import type { Point } from '../../../../core/geometry';
import { say } from '../../../../core/language/phrase';
import { excerpt, Refusal } from '../../../../core/refusal';
import type { Ends } from './legend/ends';
import { occursOnce, type Grid, type Glyph } from './grid';

export const ROLES = ['wall', 'open', 'start', 'end'] as const;
export type Role = (typeof ROLES)[number];

/** What the player has said about a file: the symbols that have each role, and the positions of its ends. */
export type Overrides = Partial<Record<Role, string[]> & Record<'from' | 'to', Point>>;

/** Returns the glyphs that the player gave this role. A letter includes its other case, unless that has a role too. */
export function glyphsWithRole(role: Role, { glyphs }: Grid, overrides: Overrides): Glyph[] {
  const isNamed = (symbol: string) => ROLES.some((each) => overrides[each]?.includes(symbol));
  return glyphs.filter(({ symbol }) =>
    overrides[role]?.some((named) =>
      isNamed(symbol) ? named === symbol : named.toLowerCase() === symbol.toLowerCase(),
    ),
  );
}

/** Returns the glyph that the player named as an end. Throws a `Refusal` unless it occurs exactly once. */
export function namedMark(
  role: 'start' | 'end',
  grid: Grid,
  overrides: Overrides,
): Glyph | undefined {
  const symbols = overrides[role];
  if (!symbols?.length) return undefined;
  const found = glyphsWithRole(role, grid, overrides);
  if (found.length === 1 && occursOnce(grid, found[0])) return found[0];
  const count = found.reduce((sum, glyph) => sum + glyph.count, 0);
  throw new Refusal(say('maze.markNotOnce', { text: excerpt(symbols.join(' ')), count }));
}

/**
 * Replaces the file's own ends with those that the player gave. If only one is given, the other is the file's end that
 * differs from it.
 */
export function withOverrides(own: Ends, start?: number, end?: number): Ends {
  const otherThan = (taken: number | undefined, ...cells: (number | undefined)[]) =>
    cells.find((cell) => cell !== undefined && cell !== taken) ?? cells[0];
  return {
    start: start ?? (end === undefined ? own.start : otherThan(end, own.start, own.end)),
    end: end ?? (start === undefined ? own.end : otherThan(start, own.end, own.start)),
  };
}
