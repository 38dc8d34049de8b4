import type { Bests } from '../../../../storage/bests';
import { isSprint, type ModeConfig } from '../config';
import { paceOf } from '../play/pace';
import type { Playfield } from '../play/playfield';

/** A mode's best figures. Each is 0 until there is a result for it. */
export interface Records {
  score: number;
  rows: number;
  /** The fastest finish of a sprint, and in other modes the longest game. */
  time: number;
  piecesPerSecond: number;
  /** The fewest pieces with which a sprint was finished. */
  pieces: number;
}

export type StoredRecords = Bests<'least' | 'most'>;

/** A table of bests holds whole numbers, so the pace is stored in millionths. */
const PACE_SCALE = 1_000_000;

/** A pace over fewer pieces than this is only a short burst, and sets no record. */
const PIECES_FOR_PACE = 30;

/** The records of a player who has played only this game. */
export function recordsOf(field: Playfield): Records {
  const { config, phase, score, rows, time, piecesPlaced } = field;
  const isFinishedSprint = isSprint(config) && phase === 'finished';
  return {
    score,
    rows,
    time: isFinishedSprint || !isSprint(config) ? time : 0,
    piecesPerSecond: piecesPlaced >= PIECES_FOR_PACE ? paceOf(field) : 0,
    pieces: isFinishedSprint ? piecesPlaced : 0,
  };
}

/** A row for each figure that is not 0. */
export function rowsOf({ piecesPerSecond, ...others }: Records) {
  return Object.entries({ ...others, pace: Math.round(PACE_SCALE * piecesPerSecond) })
    .filter(([, figure]) => figure > 0)
    .map(([name, figure]) => [name, { least: figure, most: figure }] as const);
}

export const recordsIn = (table: StoredRecords, config: ModeConfig): Records => ({
  score: table.score?.most ?? 0,
  rows: table.rows?.most ?? 0,
  time: table.time?.[isSprint(config) ? 'least' : 'most'] ?? 0,
  piecesPerSecond: (table.pace?.most ?? 0) / PACE_SCALE,
  pieces: table.pieces?.least ?? 0,
});

/** Whether the game beats the record that its mode is played for: the time of a sprint, or else the score. */
export function beats({ config, phase, score, time }: Playfield, records: Records): boolean {
  if (!isSprint(config)) return score > records.score;
  return phase === 'finished' && (records.time === 0 || time < records.time);
}
