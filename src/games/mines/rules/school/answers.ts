import type { Cell } from '../board/board';
import type { Position } from '../board/position';
import { NO_CLUE } from '../board/view';
import { isUncertain, oddsOf, type Odds } from '../solver/odds';

/** The answer key of an exercise. The lists leave out the cells that the position already flags. */
export interface Answers {
  odds: Odds;
  /** The cells that are proved to be safe or to be mines. */
  certain: Cell[];
  /** The cells with the least chance of a mine. They are the answer when no cell is certain. */
  safest: Cell[];
}

export function answersTo(position: Position): Answers {
  const odds = oddsOf(position);
  const { chances } = odds;
  const closed = [...chances.keys()].filter(
    (cell) => position.clues[cell] === NO_CLUE && !position.flags.includes(cell),
  );
  const least = Math.min(...closed.map((cell) => chances[cell]));
  return {
    odds,
    certain: closed.filter((cell) => !isUncertain(chances[cell])),
    safest: closed.filter((cell) => chances[cell] < least + 1e-9),
  };
}
