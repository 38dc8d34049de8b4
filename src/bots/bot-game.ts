// What a game adds to its rules so that a program can play it. A program is one more source of moves.
import type { Phrase } from '../core/language/phrase';
import type { Refusal } from '../core/refusal';
import type { GameType } from '../storage/game-type';

/** The line to a running bot. Each message is one line of JSON. */
export interface Channel {
  tell(message: object): void;
  /**
   * Resolves to the bot's next message that `isAnswer` accepts. It throws a `Refusal` if a line is not JSON, if the
   * time runs out, or if the bot ends.
   */
  listen(isAnswer?: (message: unknown) => boolean): Promise<unknown>;
  /** Makes the refusal for the line that was read last, which names and quotes that line. */
  blame(reason: Phrase): Refusal;
  wait(milliseconds: number): Promise<void>;
}

/** Plays one game. */
export interface Player<State, Move> {
  /**
   * Returns the moves of one turn, or throws a `Refusal` that loses the game. `look` returns the present state, which
   * in a room may change while the bot thinks.
   */
  turn(look: () => State): Move[] | Promise<Move[]>;
  /** Is called when the game is over. */
  finish?(): void;
}

/** A bot that has started and is ready for its games. */
export interface Bot<State, Move> {
  /** The name that it gives itself, if its protocol has one. */
  name?: string;
  /** `number` counts the games from 1. */
  newGame(number: number): Player<State, Move>;
  quit?(): void;
}

export type FigureName = 'wins' | 'steps' | 'rows' | 'points';

export interface BotGame<Setup, State, Move> {
  type: GameType<Setup, State, Move>;
  /** The mode that shows its replays. */
  mode: string;
  /** The first is the default. */
  levels?: readonly string[];
  usualGames: number;
  /** The milliseconds of one turn in a replay and in a room. They are the same for all, so a fast computer gains nothing. */
  pace: number;
  /** A game that is not over after this many turns is lost, or a bot could go round in circles for ever. */
  mostTurns: number;
  deal(seed: string, level?: string): Setup;
  /** The moves that are made for every player before their first turn. */
  opening?: Move[];
  /** `thinkingTime` is for a bot that searches in the background, until it is asked. */
  connect(channel: Channel, thinkingTime: number): Bot<State, Move> | Promise<Bot<State, Move>>;
  /** The arcade's own player, which sees no more than a bot does. */
  solver(): Player<State, Move>;
  /** What the report averages. A figure is left out of a game for which it means nothing. */
  figures(state: State, isWon: boolean): Partial<Record<FigureName, number>>;
  /** A move as the game's rules in a room take it, where that differs. */
  roomMove?(move: Move): unknown;
}

export type AnyBotGame = BotGame<unknown, unknown, unknown>;
