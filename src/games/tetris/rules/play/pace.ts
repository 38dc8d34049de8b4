import type { Playfield } from './playfield';

/** Pieces a second. */
export const paceOf = ({ piecesPlaced, time }: Pick<Playfield, 'piecesPlaced' | 'time'>) =>
  time > 0 ? (1000 * piecesPlaced) / time : 0;

/** Rows of attack a minute. */
export const attackPaceOf = ({ attackMade, time }: Pick<Playfield, 'attackMade' | 'time'>) =>
  time > 0 ? (60_000 * attackMade) / time : 0;
