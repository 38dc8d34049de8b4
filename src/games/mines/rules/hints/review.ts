import { neighbourTable, type Board, type Cell } from '../board/board';
import { fieldOf, HIDDEN, OPEN, play, type Field, type Move } from '../board/field';
import { proofOf, type Proof } from './hint';
import { oddsOf } from '../solver/odds';
import { positionOf, type Position } from '../board/position';
import type { LessonId } from '../school/lessons';
import { lessonFor } from '../school/patterns';

/** A move that was a guess while a safe cell was known. */
export interface NeedlessGuess {
  /** The moves before it. */
  done: number;
  position: Position;
  cell: Cell;
  /** The cell's chance of a mine. */
  chance: number;
  /** Of the safe cell that was easiest to find. */
  proof: Proof;
  lesson: LessonId;
}

/** The cells that a move itself opens, without the flood. */
function cellsTriedBy(before: Field, after: Field, { kind, cell }: Move): Cell[] {
  const aimedAt = kind === 'chord' ? neighbourTable(before.board)[cell] : [cell];
  return aimedAt.filter((each) => before.marks[each] === HIDDEN && after.marks[each] === OPEN);
}

export function needlessGuessesIn({
  board,
  moves,
}: {
  board: Board;
  moves: Move[];
}): NeedlessGuess[] {
  const guesses: NeedlessGuess[] = [];
  // What was once safe stays so, which spares most moves the solver.
  let known = new Float64Array(board.mines.length).fill(1) as Float64Array;
  moves.reduce((before, move, done) => {
    const after = play(before, move);
    const tried = cellsTriedBy(before, after, move);
    if (tried.every((cell) => known[cell] === 0)) return after;
    const position = positionOf(before);
    const odds = oddsOf(position);
    known = odds.chances;
    const [cell] = tried.sort((a, b) => known[b] - known[a]);
    const safe = [...known.keys()].filter(
      (each) => known[each] === 0 && before.marks[each] !== OPEN,
    );
    // Past the work limit, a cell that seems in doubt may have been proved.
    if (known[cell] === 0 || safe.length === 0 || !odds.exact) return after;
    const proof = proofOf(position, position.flags, safe, odds);
    const lesson = lessonFor(position, [...proof.grounds, proof]);
    guesses.push({ done, position, cell, chance: known[cell], proof, lesson });
    return after;
  }, fieldOf(board));
  return guesses;
}
