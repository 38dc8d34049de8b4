import type * as v from 'valibot';
import { say } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import type { SavedGame } from './move-log';

export type Outcome = 'won' | 'lost';

/** The refusal for a move that needs no explanation, such as a step into a wall. */
export const ILLEGAL_MOVE = new Refusal(say('input.illegalMove'));

/**
 * All that a game says about its play. Every function here is deterministic, and gives the same answer in every
 * JavaScript engine. A state is data and holds no callbacks.
 */
export interface Rules<Setup, State, Move> {
  /** Must not change `setup`, because a replay starts from it again. */
  start(setup: Setup): State;
  /**
   * Returns the state after a move, or a `Refusal` if the rules forbid the move. A refused move changes nothing.
   * Rules that have `copy` or `realTime` may change `state` in place and return it. Others must return a new state.
   */
  apply(state: State, move: Move): State | Refusal;
  /** Returns undefined while the game goes on. */
  outcome(state: State): Outcome | undefined;
  /** How far the player has come, from 0 to 1, or else the score. It is asked after every move, so keep it cheap. */
  progress(state: State): number;
  /** Checks the shape of a move that comes from outside, before `apply` sees it. */
  moveSchema: v.GenericSchema<unknown, Move>;
  /** The most moves that one game may have. */
  mostMoves: number;

  /** The number that results are compared by, such as the score or the steps. The default is the time played. */
  figure?(state: State): number;
  /** What a rival keeps pace with, such as the shots taken. The default is the time played. */
  elapsed?(state: State): number;

  /** For a game that goes on between moves. Times are whole milliseconds. */
  realTime?: {
    /** Runs the game up to a time, or up to its end if that comes first. It may work in place. */
    advance(state: State, until: number): State;
    timeOf(state: State): number;
    /** The longest game that can be replayed. */
    longest: number;
  };
  /** For turn-based rules that work in place, so that a move costs the same on a board of any size. */
  copy?(state: State): State;
  /** A short cut for undo, where a state holds its own past. Without it, the earlier moves are played again. */
  takeBack?(state: State): State;
  /** For a run of several stages, in which each win leads on to the next stage. */
  stages?: { next(state: State): State; numberOf(state: State): number };
  /** The set-up for playing the same deal again, where that is not simply the log's own. */
  setupForRetry?(game: SavedGame<Setup, State, Move>): Setup;
  /** The part of a state that its hash covers, where the state also holds caches or a physics world. */
  hashed?(state: State): unknown;
}

/**
 * What moves have caused, such as a cleared row. Rules that have events push them on to an `events` list in their
 * state, and the engine empties that list.
 */
export type EventOf<State> = State extends { events: (infer Event)[] } ? Event : never;

export function takeEvents<State>(state: State): EventOf<State>[] {
  return (state as { events?: EventOf<State>[] }).events?.splice(0) ?? [];
}
