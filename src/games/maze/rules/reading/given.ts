import type { Point } from '../../../../core/geometry';
import { say } from '../../../../core/language/phrase';
import { excerpt, Refusal } from '../../../../core/refusal';
import type { Ends } from './ends';
import { standsOnce, type Grid, type Sign } from './grid';

export const ROLES = ['wall', 'open', 'start', 'end'] as const;
export type Role = (typeof ROLES)[number];

/** What the player says of a file: the symbols that have each role, and the places of its ends. */
export type Given = Partial<Record<Role, string[]> & Record<'from' | 'to', Point>>;

/** A letter stands for its other case too, unless that has a role of its own. */
export function signsWith(role: Role, { signs }: Grid, given: Given): Sign[] {
  const isNamed = (symbol: string) => ROLES.some((each) => given[each]?.includes(symbol));
  return signs.filter(({ symbol }) =>
    given[role]?.some((named) =>
      isNamed(symbol) ? named === symbol : named.toLowerCase() === symbol.toLowerCase(),
    ),
  );
}

export function namedMark(role: 'start' | 'end', grid: Grid, given: Given): Sign | undefined {
  const symbols = given[role];
  if (!symbols?.length) return undefined;
  const found = signsWith(role, grid, given);
  if (found.length === 1 && standsOnce(grid, found[0])) return found[0];
  const count = found.reduce((sum, sign) => sum + sign.count, 0);
  throw new Refusal(say('maze.markNotOnce', { text: excerpt(symbols.join(' ')), count }));
}

/** The file's own ends, with those that the player gave in their place. */
export function withGiven(own: Ends, start?: number, end?: number): Ends {
  const otherThan = (taken: number | undefined, ...cells: (number | undefined)[]) =>
    cells.find((cell) => cell !== undefined && cell !== taken) ?? cells[0];
  return {
    start: start ?? (end === undefined ? own.start : otherThan(end, own.start, own.end)),
    end: end ?? (start === undefined ? own.end : otherThan(start, own.end, own.start)),
  };
}
