import type { Rules } from '../modes';
import type { Game } from '../play/state';

export interface Records {
  score: number;
  rows: number;
  /** The fastest finish where the goal is rows, else the longest game. 0 until there is one. */
  time: number;
  piecesPerSecond: number;
  /** The fewest in a finish, where the goal is rows. 0 until there is one. */
  pieces: number;
}

export const NO_RECORDS: Records = { score: 0, rows: 0, time: 0, piecesPerSecond: 0, pieces: 0 };

/** The lesser of two records, where 0 is none. */
const fewest = (a: number, b: number) => (a > 0 && b > 0 ? Math.min(a, b) : a + b);

/** In a race for rows the shorter time is the better one, and elsewhere the longer. */
export const bestOfBoth = (a: Records, b: Records, isRace = false): Records => ({
  score: Math.max(a.score, b.score),
  rows: Math.max(a.rows, b.rows),
  time: (isRace ? fewest : Math.max)(a.time, b.time),
  pieces: fewest(a.pieces, b.pieces),
  piecesPerSecond: Math.max(a.piecesPerSecond, b.piecesPerSecond),
});

/** A pace over fewer pieces than this is only a burst. */
const PIECES_FOR_PACE = 30;

export const isSprint = ({ rules }: { rules: Pick<Rules, 'goal'> }) =>
  rules.goal !== undefined && 'rows' in rules.goal;

export const paceOf = ({ piecesPlaced, time }: Pick<Game, 'piecesPlaced' | 'time'>) =>
  time > 0 ? (1000 * piecesPlaced) / time : 0;

export const attackPaceOf = ({ attackMade, time }: Pick<Game, 'attackMade' | 'time'>) =>
  time > 0 ? (60_000 * attackMade) / time : 0;

/** Whether the game beats the record that its mode is played for. */
export function beats(game: Game, records: Records): boolean {
  if (!isSprint(game)) return game.score > records.score;
  return game.phase === 'finished' && (records.time === 0 || game.time < records.time);
}

export function withGame(records: Records, game: Game): Records {
  const sprintTime = beats(game, records) ? game.time : records.time;
  return {
    score: Math.max(records.score, game.score),
    rows: Math.max(records.rows, game.rows),
    time: isSprint(game) ? sprintTime : Math.max(records.time, game.time),
    pieces: fewest(
      records.pieces,
      isSprint(game) && game.phase === 'finished' ? game.piecesPlaced : 0,
    ),
    piecesPerSecond: Math.max(
      records.piecesPerSecond,
      game.piecesPlaced >= PIECES_FOR_PACE ? paceOf(game) : 0,
    ),
  };
}
