import type { Phrase } from '../core/language/phrase';
import type { EarnedStickers } from '../core/stickers';
import type { Game, SavedGame } from '../engine/move-log';
import type { Outcome } from '../engine/rules';
import type { GameType } from '../storage/game-type';
import type { BaseOptions } from './base-session';
import type { Contest } from './challenges/contest';
import type { Attempt } from './formats';
import type { Question } from './host';
import type { StarKeeper } from './records/campaign';

/** What a mode tells its session. Only `type` and `fresh` are required. */
export interface SessionOptions<
  Setup,
  State,
  Move,
  G = Game<Setup, State, Move>,
> extends BaseOptions<G> {
  type: GameType<Setup, State, Move>;
  /** The set-up of a new game. `previous` is the game that it replaces. */
  fresh: (level: number, previous?: G) => Setup;
  /** Whether a new game repeats one that the player has seen, as a race against a ghost does. It sets no record. */
  isKnown?: (setup: Setup) => boolean;
  /** Whether the player has made a start. By default the first move is the start. */
  hasBegun?: (game: G) => boolean;
  /** Whether replacing the game would cost the player something. By default it does from its start to its end. */
  hasWork?: (game: G) => boolean;

  /**
   * `fromFirstMove` times a turn-based game. `realTime` runs the rules by the clock: any interruption pauses the
   * game, and it resumes after a countdown. Real-time rules without a clock are run by `session.advance`.
   */
  clock?: 'fromFirstMove' | 'realTime';
  /** Whether the game is paused for a player who has hidden the page or loaded it again. */
  waitsForPlayer?: (game: G) => boolean;
  onPause?: () => void;
  onResume?: () => void;
  /** Called before each millisecond of a real-time game, so that the computer can make its moves on time. */
  onMillisecond?: () => void;

  /** Allows undo and redo. Undo is help in a game where a move shows something that was hidden. */
  undo?: { isHelp?: boolean; onDone?: () => void };
  /**
   * For a game without a clock: the milliseconds that a replay takes over a move. `byScene` leaves it to the
   * scene to ask for each move when it has shown the one before.
   */
  replayPace?: ((move: Move) => number) | 'byScene';
  /** Whether the last move is still being shown. The result waits for it. */
  isPlayingOut?: () => boolean;

  /** For a game of levels: the level that a new player gets, or the first one that is not yet won. */
  firstOpenLevel?: () => number;
  /** Keeps the stars and the best figures of each level that is won. */
  campaign?: StarKeeper<G>;
  /** Notes a game that may set records, and returns whether it did. A game that was given up has no outcome. */
  record?: (game: G, outcome?: Outcome) => boolean;
  /** Called for every game that ends or is given up, whether or not it may set records. */
  onEnd?: (game: G, outcome: Outcome | undefined, attempt: Attempt) => void;
  /** The stickers for a game that ends or is given up. `isFair` means the player's own game, without help. */
  stickers?: (game: G, isFair: boolean) => EarnedStickers;

  contest?: Contest<Setup, G>;
  daily?: Daily<Setup, State, Move>;
}

/** The challenge that everyone gets on one day. */
export interface Daily<Setup, State, Move> {
  /** A deal that is made in a worker resolves to undefined if it is cancelled. */
  deal: (day: string) => Setup | Promise<Setup | undefined>;
  /** Recognises the day's deal in a save, a link or a challenge. */
  isDealOf: (game: SavedGame<Setup, State, Move>, day: string) => boolean;
  /** The day's result as text. Returns undefined if this outcome does not count. */
  figure: (game: Game<Setup, State, Move>, outcome: Outcome) => string | undefined;
}

export interface BeginOptions {
  /** What the player is asked before a game in progress is given up. */
  question?: Question;
  /** For a restart that is common and loses little: there is no question, and a notice offers the old game back. */
  isQuick?: boolean;
  /** The text of that notice. */
  remark?: Phrase;
  /** Called if the player takes the old game back. */
  onBroughtBack?: () => void;
  /** The same game from its start. A hint still counts as help, until the game has been won. */
  isRetry?: boolean;
  /** What is already known about the new attempt. */
  attempt?: Partial<Attempt>;
  /** The moves from this index on were made elsewhere, and are shown before play goes on. */
  catchUpFrom?: number;
}
