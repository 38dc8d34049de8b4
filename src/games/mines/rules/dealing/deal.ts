import type { Random } from '../../../../core/random';
import { makeBoard, neighbourTable, scatterMines, type Board, type Cell } from '../board/board';
import { NoGuessDealer } from './no-guess-dealer';
import type { BoardSpec } from './spec';

export const leavesAnOpening = (spec: BoardSpec, first: Cell) =>
  spec.mines < spec.width * spec.height - neighbourTable(spec)[first].length;

/**
 * The first cell is safe, and opens an area if the mines leave room.
 * It throws a `Refusal` if a no-guess board is asked for and none is found.
 */
export function deal(spec: BoardSpec, first: Cell, random: Random): Board {
  const keptSafe = leavesAnOpening(spec, first) ? [first, ...neighbourTable(spec)[first]] : [first];
  if (spec.noGuess) return new NoGuessDealer(spec, keptSafe, random).deal();
  return makeBoard(spec, scatterMines(spec, spec.mines, random, keptSafe));
}
