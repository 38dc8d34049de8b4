// What a game adds to its rules to be played in a room. Each player has a board: a game of their own, from one deal.
import type * as v from 'valibot';
import type { Random } from '../../core/random';
import type { Game } from '../../engine/move-log';
import type { Rules } from '../../engine/rules';

/** Each id begins with the id of its game. */
export const ROOM_GAME_IDS = [
  'mines-race',
  'tetris-battle',
  'tetris-sprint',
  'billiards-golf',
  'billiards-match',
  'maze-race',
  'balls-fence',
] as const;

export type RoomGameId = (typeof ROOM_GAME_IDS)[number];

export const CUP: RoomGameId[] = [
  'maze-race',
  'mines-race',
  'billiards-golf',
  'balls-fence',
  'tetris-battle',
];

export const PIECES = ['dominoes', 'tetrominoes'] as const;

/** A board's set-up: the round's deal, and which of the round's boards it is. */
export interface BoardSetup<Deal> {
  deal: Deal;
  index: number;
}

export type Board<Deal, State, Move> = Game<BoardSetup<Deal>, State, Move>;

/**
 * `time` is in milliseconds, and `rubble` counts the rows that were sent. `against` counts a rival's sunk turtles, and
 * `lastHole` the shots on a hole that others are still playing.
 */
export const UNITS = [
  'time',
  'percent',
  'score',
  'shots',
  'rows',
  'rubble',
  'mines',
  'turtles',
  'against',
  'lastHole',
] as const;

export type Figure = [unit: (typeof UNITS)[number], value: number];

/** How well a board is doing. */
export interface Standing {
  /** Boards are compared by these numbers in turn. More is better. */
  rank: number[];
  /** At most two, the main one first. */
  figures: Figure[];
  /** From 0 to 1. */
  progress: number;
}

export interface Moment {
  /** The round's time, up to its limit. */
  time: number;
  /** When the board's game ended, as the server has judged it. */
  endedAt?: number;
  /** Whether the round is over. */
  isFinal: boolean;
}

/** The part that the server and every device share. */
export interface RoomGame<Deal, State, Move> {
  /** A move is sent as it is, so it should be short as JSON. */
  rules: Rules<BoardSetup<Deal>, State, Move>;
  dealSchema: v.GenericSchema<unknown, Deal>;
  /** In milliseconds. */
  timeLimit: number;
  /**
   * An order is a move that the server gives to a board, such as rubble. The board's player puts it into their own
   * log when it arrives, so no move of theirs is ever taken back. The rules must never refuse an order.
   */
  isOrder?(move: Move): boolean;
  standing(board: Board<Deal, State, Move>, moment: Moment): Standing;
}

/** What a referee sees of a round. */
export interface RefereeView<Deal, State, Move> {
  time: number;
  random: Random;
  boards: {
    game: Board<Deal, State, Move>;
    /** Where there are no teams, each board is a team of its own. */
    team: number;
    isOver: boolean;
    /** Its player has left, or has not been heard from for long. */
    isAway: boolean;
  }[];
  order(board: number, move: Move): void;
}

/** A computer player. It is called many times a second, and makes its moves at a person's pace. */
export type Computer<Deal, State, Move> = (
  board: Board<Deal, State, Move>,
  time: number,
  move: (move: Move) => void,
) => void;

/** The part that only the server has. */
export interface Referee<Deal, State, Move> {
  /** Returns plain data, which the game's `dealSchema` reads. */
  deal(random: Random, options: { pieces: (typeof PIECES)[number] }): unknown;
  /** How many boards a round of so many players needs. Computers take those that are left. */
  boardsFor?(players: number): number;
  computer(random: Random): Computer<Deal, State, Move>;
  /** Returns the function that gives a round's orders. It is called at each tick. */
  watch?(): (round: RefereeView<Deal, State, Move>) => void;
  /** Whether the round is over although a board is still in play. */
  isDecided?(round: RefereeView<Deal, State, Move>): boolean;
  /** For how many milliseconds the last move is shown before the results, if the usual time is too short. */
  lingers?: number;
}

export type AnyRoomGame = RoomGame<unknown, unknown, unknown>;
export type AnyReferee = Referee<unknown, unknown, unknown>;
export type AnyBoard = Board<unknown, unknown, unknown>;

/** The standing in a race: those who have finished by their time, and then the others by how far they have come. */
export function raceStanding(progress: number, finishedAt?: number, soFar?: Figure): Standing {
  if (finishedAt !== undefined)
    return { rank: [1, -finishedAt], figures: [['time', finishedAt]], progress: 1 };
  const figure = soFar ?? ['percent', Math.floor(100 * progress)];
  return { rank: [0, progress], figures: [figure], progress };
}

/** Makes a computer that takes one step at a time. `step` returns how many milliseconds it waits until the next. */
export function pacedComputer<Deal, State, Move>(
  firstWait: number,
  step: (board: Board<Deal, State, Move>, move: (move: Move) => void) => number,
): Computer<Deal, State, Move> {
  let readyAt = firstWait;
  return (board, time, move) => {
    if (time >= readyAt) readyAt = time + step(board, move);
  };
}
