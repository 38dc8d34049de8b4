import type { ClassicGame } from './classic/classic';
import { fieldOf, OPEN, play, type Field } from './board/field';
import { fieldAfter, fromTheStart, type Game } from './game';

/** The fraction of the safe cells that is open. */
export function clearedOf({ board, marks }: Field): number {
  const opened = marks.filter((mark, cell) => mark === OPEN && !board.mines[cell]).length;
  return opened / Math.max(1, marks.length - board.mineCount);
}

/** The game as its moves make it, unless its clock runs backwards or it starts on a mine. */
export function rerun(game: Game) {
  const start = fromTheStart(game);
  if (!start?.board || start.board.mines[start.start ?? 0]) return undefined;
  const marks: [time: number, cleared: number][] = [];
  let field = fieldAfter(start);
  let time = 0;
  const moves = game.moves.slice(0, game.done);
  for (const move of moves) {
    if (move.time < time || field.phase !== 'playing') return undefined;
    field = play(field, move);
    time = move.time;
    marks.push([time, clearedOf(field)]);
  }
  return { game: { ...game, moves, time }, marks };
}

/** The field of a school game after so many of its steps. */
export const fieldAfterSteps = ({ field, played = [] }: ClassicGame, steps: number) =>
  played.slice(0, steps).flat().reduce(play, fieldOf(field.board));

export function rerunClassic({ field: { board }, played }: ClassicGame) {
  if (!played) return undefined;
  const marks: [steps: number, cleared: number][] = [];
  let field = fieldOf(board);
  for (const moves of played) {
    if (field.phase !== 'playing') return undefined;
    field = moves.reduce(play, field);
    marks.push([marks.length + 1, clearedOf(field)]);
  }
  return { game: { field, steps: played.length, played }, marks };
}
