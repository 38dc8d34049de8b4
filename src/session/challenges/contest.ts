import type { Standing } from '../../engine/check-log';

/** A higher score is better. For every other measure, less is better. */
export const MEASURES = ['time', 'score', 'shots', 'steps'] as const;
export type Measure = (typeof MEASURES)[number];

/** The part of a standing that decides who is ahead. */
export type Score = Pick<Standing, 'outcome' | 'figure' | 'progress'>;

/** How a mode's games are compared with a record and with a friend's game. The figures come from its `Rules`. */
export interface Contest<Setup, Game> {
  measure: Measure;
  /** The player's best figure in games like this one. */
  best?: (game: Game) => number | undefined;
  /** For a mode in which only some games can be challenges, such as the solo ones. */
  appliesTo?: (setup: Setup) => boolean;
  /** For a game type in which two starts of one deal are not stored alike. */
  isSameDeal?: (setup: Setup, other: Setup) => boolean;
  /** The player's own progress is not shown, because it would give the way away. */
  hidesProgress?: boolean;
  /** The rival's bar fills evenly, because the rules' progress says little until the end. */
  hasEvenPace?: boolean;
  /** The rival's moves are on show during play. */
  hasGhost?: boolean;
}

/** By how much one figure is better than another. */
export const leadOf = (measure: Measure, figure: number, other: number) =>
  measure === 'score' ? figure - other : other - figure;

/** Returns more than 0 if `own` is ahead. Unless scores are compared, finishing counts first, then getting further. */
export function compare(measure: Measure, own: Score, other: Score): number {
  const isWon = own.outcome === 'won';
  const isOtherWon = other.outcome === 'won';
  if (measure === 'score' || (isWon && isOtherWon))
    return leadOf(measure, own.figure, other.figure);
  return Number(isWon) - Number(isOtherWon) || own.progress - other.progress;
}
