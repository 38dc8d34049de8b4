import type { EarnedStickers } from '../../core/stickers';
import type { Contest } from './contest';
import type { Attempt } from '../formats';
import type { WorkspaceOptions } from './workspace';

export type Ending = 'won' | 'lost';

/** All that a game mode says about itself. The session does the rest. */
export interface GameRules<Game, Watched = Game> extends Omit<WorkspaceOptions<Game>, 'first'> {
  /** A new game. `previous` is the one that it replaces. */
  fresh: (level: number, previous?: Game) => Game;
  /** Whether a new game repeats one that the player has seen, as in a race against a ghost. It sets no record. */
  isKnown?: (game: Game) => boolean;
  /** Whether the player has made a start. */
  hasBegun: (game: Game) => boolean;
  ending: (game: Game) => Ending | undefined;

  /** For a game of levels: where a player goes on, if the session has not noted it. */
  firstOpenLevel?: () => number;
  /** What follows a win in the same run, such as its next stage. */
  continued?: (game: Game) => Game;

  clock?: {
    read: (game: Game) => number;
    /** Brings the game to a time, in place. If it stops short, the clock goes back with it. */
    set: (game: Game, time: number) => void;
    runs: (game: Game) => boolean;
  };
  /** It goes on without the player. Any interruption pauses it, and it resumes after a countdown. */
  isRealTime?: boolean;
  /** Whether it is paused for a player who has hidden the page or loaded it again. */
  waitsForPlayer?: (game: Game) => boolean;
  onPause?: () => void;
  onResume?: () => void;

  undo?: {
    before: (game: Game) => Game | undefined;
    after?: (game: Game) => Game | undefined;
    /** It is where a move shows something that was hidden. */
    isHelp?: boolean;
    onDone?: () => void;
  };

  /** Whether the last move is still being shown. The result waits for it. */
  isPlayingOut?: () => boolean;
  /** Notes a game that may set records, and says whether it did. One that was given up has no ending. */
  record?: (game: Game, ending?: Ending) => boolean;
  /** Every game that ends or is given up comes here, whether or not it may set records. */
  onEnd?: (game: Game, ending: Ending | undefined, attempt: Attempt) => void;

  /** What a game that ends or is given up has earned. `isFair` is for one of the player's own, without help. */
  feats?: (game: Game, isFair: boolean) => EarnedStickers;
  /** How a game is watched again. Nothing for one whose moves are not known. */
  replayOf?: (game: Game) => { subject: Watched; duration: number } | undefined;
  contest?: Contest<Game>;

  daily?: (QuickDeal<Game> | SlowDeal<Game>) & {
    /** The day's result. Nothing where this ending does not count. */
    figure: (game: Game, ending: Ending) => string | undefined;
  };
}

interface QuickDeal<Game> {
  deal: (day: string) => Game;
  /** Knows the challenge in a save, a link, or a game that an earlier release stored. */
  isSameDeal: (game: Game, daily: Game) => boolean;
}

/** A challenge that a worker makes, and that has to be known without making it. */
interface SlowDeal<Game> {
  /** Nothing if it is cancelled. */
  make: (day: string) => Promise<Game | undefined>;
  isDealOf: (game: Game, day: string) => boolean;
}
