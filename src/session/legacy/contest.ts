/** A higher score is better, and less of anything else. */
export type Measure = 'time' | 'score' | 'shots' | 'steps';

/** A game that has been played again from its moves, with its `progress` at each `elapsed`. */
export interface Run<Game> {
  game: Game;
  marks: [elapsed: number, progress: number][];
}

/** How the games of a scored or timed solo mode are held against a record, and against a friend's. */
export interface Contest<Game> {
  /** Where only some of a mode's games are solo. */
  appliesTo?: (game: Game) => boolean;
  measure: Measure;
  figure: (game: Game) => number;
  /** The player's best figure in games like this one. */
  best?: (game: Game) => number | undefined;
  /** Plays a game's moves from its start, and believes nothing else of it. Nothing if they break the rules. */
  rerun: (game: Game) => Run<Game> | undefined;
  /** The same deal, not yet begun. */
  fromStart: (game: Game) => Game;
  /** Where two starts of one deal are not stored alike. */
  isSameDeal?: (game: Game, other: Game) => boolean;
  /** From 0 to 1, or else the score. */
  progress: (game: Game) => number;
  /** Where the player's own progress would give the way away. */
  hidesProgress?: boolean;
  /** Whether the rival's moves are on show during play. */
  hasGhost?: boolean;
  /** What the rival keeps pace with, if not the clock. */
  elapsed?: (game: Game) => number;
  /** For a run of several stages: whether this ending is the one to compare. */
  isSettled?: (game: Game, rival: Game) => boolean;
}

export interface Standing {
  isWon: boolean;
  outcome?: 'won' | 'lost';
  figure: number;
  progress: number;
}

/** By how much one figure is better than another. */
export const leadOf = (measure: Measure, figure: number, other: number) =>
  measure === 'score' ? figure - other : other - figure;

/** Above 0 if the first is ahead. Where the goal is to finish, finishing counts first, and then getting further. */
export function compare(measure: Measure, own: Standing, other: Standing): number {
  if (measure === 'score' || (own.isWon && other.isWon))
    return leadOf(measure, own.figure, other.figure);
  return Number(own.isWon) - Number(other.isWon) || own.progress - other.progress;
}
