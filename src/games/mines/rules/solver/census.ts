import { power } from '../../../../engine/exact-math';
import type { Cell } from '../board/board';
import type { Knowledge } from './knowledge';
import type { Group, Region } from './regions';

/** Weights by number of mines. */
export type Weights = number[];

/** A way that some layouts can go on: `mines` more in the next group. */
interface Edge {
  from: Weights;
  to: Weights;
  mines: number;
  weight: number;
}

const CHOOSE = Array.from({ length: 9 }, (_, n) => {
  const row = [1];
  for (let k = 1; k <= n; k++) row.push((row[k - 1] * (n - k + 1)) / k);
  return row;
});

export const zeros = (length: number): Weights => new Array<number>(length).fill(0);

/** Work is counted in steps, not in time, so that every machine gives the same answer. */
export interface Budget {
  work: number;
}

/** Thrown when the work allowed has run out. */
export class TooMuchWork extends Error {}

/** Nothing if the work runs out. */
export function ifAffordable<T>(search: () => T): T | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}

/**
 * Counts a region's layouts group by group. Layouts that leave the half-done numbers needing the
 * same are merged, so the work follows the region's width and not its length.
 */
export class Census {
  /** The layouts by their number of mines, each mine weighing `odds`. Empty if there are none. */
  readonly totals: Weights;
  private readonly layers: Edge[][] = [];

  constructor(
    private readonly region: Region,
    knowledge: Knowledge,
    odds: number,
    budget: Budget,
  ) {
    const room = new Map<Cell, number>();
    let open: Cell[] = [];
    let states = new Map([['', [1]]]);
    for (const { cells, numbers } of region) {
      for (const number of numbers)
        room.set(number, (room.get(number) ?? knowledge.unknowns[number]) - cells.length);
      const touched = [...open, ...numbers.filter((number) => !open.includes(number))];
      const fresh = touched.slice(open.length).map((number) => knowledge.needs(number));
      const rooms = touched.map((number) => room.get(number) ?? 0);
      const isHere = touched.map((number) => numbers.includes(number));
      const next = new Map<string, Weights>();
      const edges: Edge[] = [];
      for (const [state, from] of states) {
        for (let mines = 0; mines <= cells.length; mines++) {
          let key: string | undefined = '';
          for (let index = 0; index < touched.length && key !== undefined; index++) {
            const needs =
              (index < open.length ? state.charCodeAt(index) : fresh[index - open.length]) -
              (isHere[index] ? mines : 0);
            if (needs < 0 || needs > rooms[index]) key = undefined;
            else if (rooms[index] > 0) key += String.fromCharCode(needs);
          }
          if (key === undefined) continue;
          const to = next.get(key) ?? [];
          next.set(key, to);
          const weight = CHOOSE[cells.length][mines] * power(odds, mines);
          while (to.length < from.length + mines) to.push(0);
          for (let k = 0; k < from.length; k++) to[k + mines] += from[k] * weight;
          edges.push({ from, to, mines, weight });
          if ((budget.work -= from.length + 4 * touched.length + 20) < 0) throw new TooMuchWork();
        }
      }
      this.layers.push(edges);
      open = touched.filter((_, index) => rooms[index] > 0);
      states = next;
    }
    this.totals = states.get('') ?? [];
  }

  /** Reports each group's chance of a mine, where `rest[k]` weighs the rest of the board given k mines here. */
  chances(rest: Weights, report: (group: Group, chance: number) => void): void {
    let ahead = new Map([[this.totals, rest]]);
    for (let index = this.region.length - 1; index >= 0; index--) {
      const group = this.region[index];
      const behind = new Map<Weights, Weights>();
      let mined = 0;
      let clear = 0;
      for (const { from, to, mines, weight } of this.layers[index]) {
        const onward = ahead.get(to);
        if (!onward) continue;
        const sums = behind.get(from) ?? zeros(from.length);
        behind.set(from, sums);
        let through = 0;
        for (let k = 0; k < from.length; k++) {
          sums[k] += weight * onward[k + mines];
          through += from[k] * weight * onward[k + mines];
        }
        mined += through * mines;
        clear += through * (group.cells.length - mines);
      }
      report(group, chanceOf(mined, clear));
      ahead = behind;
    }
  }
}

/** Exactly 0 or 1 only where it is certain, never by rounding. */
export function chanceOf(mined: number, clear: number): number {
  if (mined === 0 || clear === 0) return mined === 0 ? 0 : 1;
  return Math.min(1 - 1e-12, Math.max(1e-12, mined / (mined + clear)));
}
