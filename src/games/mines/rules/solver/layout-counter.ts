import { power } from '../../../../engine/exact-math';
import type { Cell } from '../board/board';
import { TooMuchWork, type Budget } from './budget';
import type { Knowledge } from './knowledge';
import type { Group, Region } from './regions';

/** The weight of the layouts with each number of mines. The index is the number of mines. */
export type Weights = number[];

/** A step from one state to the next, which puts `mines` mines in the next group. */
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

/**
 * Counts a region's layouts by dynamic programming, one group at a time. A state is how many mines each partly
 * filled number still needs. So the work grows fast with the region's width, but only slowly with its length.
 */
export class LayoutCounter {
  /**
   * The layouts by their number of mines. Each mine multiplies a layout's weight by `odds`. It is empty if none fits.
   */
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

  /**
   * Reports each group's chance of a mine. `rest[k]` is the weight of the rest of the board if this region has k
   * mines.
   */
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

/** The result is exactly 0 or 1 only if that is certain, and never through rounding. */
export function chanceOf(mined: number, clear: number): number {
  if (mined === 0 || clear === 0) return mined === 0 ? 0 : 1;
  return Math.min(1 - 1e-12, Math.max(1e-12, mined / (mined + clear)));
}
