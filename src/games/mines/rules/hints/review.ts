import type { Board, Cell } from '../board/board';
import { fieldOf, OPEN, playInPlace, targetsOf, type Move } from '../board/field';
import { positionOf } from '../board/position';
import type { LessonId } from '../school/lessons';
import { lessonFor } from '../school/patterns';
import { oddsOf } from '../solver/odds';
import { proofOf, type Proof } from './hint';

export interface PlayedBoard {
  board: Board;
  moves: Move[];
}

/** A move that was a guess, although a safe cell could have been proved. */
export interface NeedlessGuess {
  movesBefore: number;
  cell: Cell;
  /** The chance that the cell was a mine. */
  chance: number;
  /** The proof of the safe cell that was easiest to find. */
  proof: Proof;
  lesson: LessonId;
}

export function needlessGuessesIn({ board, moves }: PlayedBoard): NeedlessGuess[] {
  const guesses: NeedlessGuess[] = [];
  const field = fieldOf(board);
  // A cell that was once proved safe stays safe, so most moves do not need the solver again.
  let chances: Float64Array = new Float64Array(board.mines.length).fill(1);

  function judge(opened: Cell[], movesBefore: number): void {
    const position = positionOf(field);
    const odds = oddsOf(position);
    chances = odds.chances;
    const [cell] = opened.sort((a, b) => chances[b] - chances[a]);
    const safe = [...chances.keys()].filter(
      (each) => chances[each] === 0 && field.marks[each] !== OPEN,
    );
    // When the odds are only estimates, the player may have proved a cell that seems uncertain here.
    if (chances[cell] === 0 || safe.length === 0 || !odds.exact) return;
    const proof = proofOf(position, position.flags, safe, odds);
    const lesson = lessonFor(position, [...proof.premises, proof]);
    guesses.push({ movesBefore, cell, chance: chances[cell], proof, lesson });
  }

  moves.forEach((move, index) => {
    const opened = move.kind === 'open' || move.kind === 'chord' ? targetsOf(field, move) : [];
    if (opened.some((cell) => chances[cell] > 0)) judge(opened, index);
    playInPlace(field, move);
  });
  return guesses;
}
