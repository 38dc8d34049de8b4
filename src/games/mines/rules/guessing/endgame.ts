import { Random } from '../../../../core/random';
import type { Cell } from '../board/board';
import { TooMuchWork, withinBudget, type Budget } from '../solver/budget';
import type { GuessContext } from './context';

/** What a cell shows in a layout where it is a mine. The values 0 to 8 are its numbers. */
const SHOWS_MINE = 9;

/** A set of layouts, as indexes into the list of all layouts. */
type Layouts = number[];

interface Option {
  /** The cell's index in `Endgame.cells`. */
  index: number;
  survivors: number;
}

/** Plays every way of guessing against every layout, and counts the layouts that the best way wins. */
export class Endgame {
  /** What each cell shows in each layout. */
  private readonly shows: Uint8Array[];
  /** Each layout has a random tag. The sum of the tags is the key of a set of layouts in the two caches. */
  private readonly tags: number[];
  private readonly exactly = new Map<number, number>();
  private readonly atMost = new Map<number, number>();

  constructor(
    { neighbours }: GuessContext,
    private readonly cells: Cell[],
    layouts: Uint8Array[],
    private readonly budget: Budget,
  ) {
    const random = Random.seeded(0);
    this.tags = layouts.map(() => random.between(0, 1));
    this.shows = cells.map((cell, index) => {
      const around = neighbours[cell].map((other) => cells.indexOf(other)).filter((at) => at >= 0);
      const shows = new Uint8Array(layouts.length);
      layouts.forEach((layout, at) => {
        if (layout[index]) shows[at] = SHOWS_MINE;
        else for (const other of around) shows[at] += layout[other];
      });
      return shows;
    });
  }

  /**
   * The guess that wins most often. `favourite` is tried first, so the answer is no worse if the budget runs out.
   * `chance` is the chance of clearing all the cells. It is undefined if the search did not finish.
   */
  bestGuess(favourite?: Cell): { cell: Cell; chance?: number } | undefined {
    const all = [...this.tags.keys()];
    const options = this.optionsIn(all, [...this.cells.keys()]);
    // If no cell can give any information, the player can only bet on one layout.
    if (options.length === 0) return { cell: this.safest(), chance: 1 / all.length };
    const useful = options.map(({ index }) => index);
    const isFavourite = ({ index }: Option) => Number(this.cells[index] === favourite);
    let best: { cell: Cell; wins: number } | undefined;
    for (const option of options.sort((a, b) => isFavourite(b) - isFavourite(a))) {
      const wins = withinBudget(() => this.winsBy(option, all, useful, best?.wins ?? 0));
      if (wins === undefined) return best && { cell: best.cell };
      if (wins > (best?.wins ?? 0)) best = { cell: this.cells[option.index], wins };
    }
    return best && { cell: best.cell, chance: best.wins / all.length };
  }

  private safest(): Cell {
    const mined = this.shows.map((shows) => shows.filter((shown) => shown === SHOWS_MINE).length);
    return this.cells[mined.indexOf(Math.min(...mined))];
  }

  /** The cells that can show more than one number, with the safest first. */
  private optionsIn(layouts: Layouts, useful: number[]): Option[] {
    const options: Option[] = [];
    for (const index of useful) {
      const shows = this.shows[index];
      let survivors = 0;
      let seen = 0;
      for (let at = 0; at < layouts.length; at++) {
        const shown = shows[layouts[at]];
        seen |= 1 << shown;
        if (shown !== SHOWS_MINE) survivors++;
      }
      seen &= ~(1 << SHOWS_MINE);
      if (seen & (seen - 1)) options.push({ index, survivors });
    }
    this.budget.work -= (layouts.length + 8) * useful.length + 100;
    return options.sort((a, b) => b.survivors - a.survivors);
  }

  /** How many of the layouts the best play wins. A result of `toBeat` or less is only an upper bound. */
  private wins(layouts: Layouts, useful: number[], toBeat: number): number {
    if (layouts.length === 1) return 1;
    let key = 0;
    for (let at = 0; at < layouts.length; at++) key += this.tags[layouts[at]];
    const known = this.exactly.get(key);
    if (known !== undefined) return known;
    const ceiling = this.atMost.get(key) ?? layouts.length;
    if (ceiling <= toBeat) return ceiling;
    if (this.budget.work < 0) throw new TooMuchWork();

    const options = this.optionsIn(layouts, useful);
    const stillUseful = options.map(({ index }) => index);
    let best = 1;
    for (const option of options) {
      best = Math.max(best, this.winsBy(option, layouts, stillUseful, Math.max(best, toBeat)));
      // A safe cell costs nothing, so no other move can be better.
      if (option.survivors === layouts.length || option.survivors <= best) break;
    }
    (best > toBeat ? this.exactly : this.atMost).set(key, best);
    return best;
  }

  private winsBy({ index, survivors }: Option, layouts: Layouts, useful: number[], toBeat: number) {
    if (survivors <= toBeat) return survivors;
    const parts: (Layouts | undefined)[] = [];
    for (const layout of layouts) {
      const shown = this.shows[index][layout];
      if (shown !== SHOWS_MINE) (parts[shown] ??= []).push(layout);
    }
    this.budget.work -= 4 * layouts.length + 100;
    let ceiling = survivors;
    for (const part of parts) {
      if (!part) continue;
      const others = ceiling - part.length;
      ceiling = others + this.wins(part, useful, toBeat - others);
      if (ceiling <= toBeat) break;
    }
    return ceiling;
  }
}
