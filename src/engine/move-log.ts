export interface TimedMove<Move> {
  /** Milliseconds of play before the move. It is 0 in a game without a clock. */
  time: number;
  move: Move;
}

/** Replay, seeking, undo, retry, ghosts and the check of a challenge all read this. */
export interface MoveLog<Setup, Move> {
  setup: Setup;
  moves: TimedMove<Move>[];
  /** Milliseconds played, which may be more than the time of the last move. */
  time: number;
}

/** A game as a save, a file or a link holds it. */
export interface SavedGame<Setup, State, Move> extends MoveLog<Setup, Move> {
  /** The position after the moves. A format stores it only where playing them again would be slow. */
  state?: State;
  /** The moves that were undone, in the order in which they can be redone. */
  undone?: TimedMove<Move>[];
  /** The save has its position but lacks earlier moves. Such a game goes on, and cannot be replayed or undone. */
  isPartial?: boolean;
}

/** A log together with the state that it leads to. */
export interface Game<Setup, State, Move> extends SavedGame<Setup, State, Move> {
  state: State;
}

/** The log of a game without a clock. */
export function logOf<Setup, Move>(setup: Setup, moves: Move[] = []): MoveLog<Setup, Move> {
  return { setup, moves: moves.map((move) => ({ time: 0, move })), time: 0 };
}

/** The log alone. A position that came with it is dropped, since only its moves can be trusted. */
export function movesOnly<Setup, Move>(log: MoveLog<Setup, Move>): MoveLog<Setup, Move> {
  return { setup: log.setup, moves: log.moves, time: log.time };
}
