import type { Cell } from '../board/board';
import { MINE, SAFE } from './knowledge';

/** So many mines lie in these cells. The count of mines left is a sum without a number. */
export interface Sum {
  number?: Cell;
  cells: Cell[];
  mines: number;
}

/** What one sum, or two together, would force. */
export interface Link {
  sums: Sum[];
  cells: Cell[];
  verdict: number;
}

/** A proof by contradiction: what would follow if a cell were otherwise, and what would then break. */
export interface Supposition {
  links: Link[];
  broken: Sum[];
  hasTooMany: boolean;
}

/** Numbers that share no cell, and so leave a known count of mines to the `rest`. */
export interface Reckoning {
  sums: Sum[];
  rest: Cell[];
  verdict: number;
}

/** A longer argument is not followed, and one sentence takes its place. */
const MOST_LINKS = 8;
const MOST_RECKONINGS = 2000;

const outside = (cells: Cell[], others: Cell[]) => cells.filter((cell) => !others.includes(cell));

function linksBehind(broken: Sum[], links: Link[]): Link[] {
  const used = new Set(broken.flatMap(({ cells }) => cells));
  const needed: Link[] = [];
  for (const link of [...links].reverse()) {
    const cells = link.cells.filter((cell) => used.has(cell));
    if (cells.length === 0) continue;
    needed.unshift({ ...link, cells });
    for (const sum of link.sums) sum.cells.forEach((cell) => used.add(cell));
  }
  return needed;
}

/** What is left of the sums says next: the plainest contradiction, else the plainest links. */
function nextFrom(sums: Sum[], left: Sum[]): Omit<Supposition, 'links'> | Link[] {
  for (const [index, { cells, mines }] of left.entries())
    if (mines < 0 || mines > cells.length) return { broken: [sums[index]], hasTooMany: mines < 0 };
  for (const [index, { cells, mines }] of left.entries())
    if (cells.length > 0 && (mines === 0 || mines === cells.length))
      return [{ sums: [sums[index]], cells, verdict: mines === 0 ? SAFE : MINE }];
  let links: Link[] = [];
  for (const [first, more] of left.entries())
    for (const [second, fewer] of left.entries()) {
      const own = outside(more.cells, fewer.cells);
      const surplus = more.mines - fewer.mines;
      if (first === second || own.length === more.cells.length || surplus < own.length) continue;
      const pair = [sums[first], sums[second]];
      if (surplus > own.length) return { broken: pair, hasTooMany: false };
      if (links.length === 0)
        links = [
          { sums: pair, cells: own, verdict: MINE },
          { sums: pair, cells: outside(fewer.cells, more.cells), verdict: SAFE },
        ].filter(({ cells }) => cells.length > 0);
    }
  return links;
}

/** Supposes that `target` is not what `verdict` says, and reasons on by single sums and pairs. */
export function suppose(sums: Sum[], target: Cell, verdict: number): Supposition | undefined {
  const supposed = new Map([[target, verdict === SAFE ? MINE : SAFE]]);
  const links: Link[] = [];
  for (;;) {
    const left = sums.map(({ cells, mines }) => ({
      cells: cells.filter((cell) => !supposed.has(cell)),
      mines: mines - cells.filter((cell) => supposed.get(cell) === MINE).length,
    }));
    const next = nextFrom(sums, left);
    if ('broken' in next) {
      const needed = linksBehind(next.broken, links);
      return needed.length <= MOST_LINKS ? { ...next, links: needed } : undefined;
    }
    if (next.length === 0) return undefined;
    for (const link of next) link.cells.forEach((cell) => supposed.set(cell, link.verdict));
    links.push(...next);
  }
}

/** Finds numbers that leave no mine, or nothing but mines, to cells among which is one of `targets`. */
export function reckon(numbers: Sum[], count: Sum, targets: Cell[]): Reckoning | undefined {
  let tries = MOST_RECKONINGS;
  function from(first: number, sums: Sum[], rest: Cell[], mines: number): Reckoning | undefined {
    if (tries-- <= 0 || !rest.some((cell) => targets.includes(cell))) return undefined;
    if (mines === 0 || mines === rest.length)
      return { sums, rest, verdict: mines === 0 ? SAFE : MINE };
    for (let index = first; index < numbers.length; index++) {
      const sum = numbers[index];
      const found =
        sum.cells.every((cell) => rest.includes(cell)) &&
        from(index + 1, [...sums, sum], outside(rest, sum.cells), mines - sum.mines);
      if (found) return found;
    }
    return undefined;
  }
  return from(0, [], count.cells, count.mines);
}
