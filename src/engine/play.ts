// The steps by which every game is played, whoever makes its moves.
import * as v from 'valibot';
import { say } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import type { Game, MoveLog, SavedGame, TimedMove } from './move-log';
import { ILLEGAL_MOVE, takeEvents, type Rules } from './rules';

export function newGame<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  setup: Setup,
): Game<Setup, State, Move> {
  return { setup, moves: [], time: 0, state: rules.start(setup) };
}

/** The same deal, not yet begun. */
export function restarted<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  log: MoveLog<Setup, Move>,
): Game<Setup, State, Move> {
  return newGame(rules, rules.setupForRetry?.(log) ?? log.setup);
}

/** A copy of a turn-based game, which later moves in either one leave alone. */
export function copyOf<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  game: Game<Setup, State, Move>,
): Game<Setup, State, Move> {
  return { ...game, moves: [...game.moves], state: rules.copy?.(game.state) ?? game.state };
}

/** Lets time pass, in place. A real-time game stops at its end. */
export function advance<Setup, State, Move>(
  { realTime }: Rules<Setup, State, Move>,
  game: Game<Setup, State, Move>,
  until: number,
): void {
  if (realTime) game.state = realTime.advance(game.state, until);
  game.time = realTime ? realTime.timeOf(game.state) : until;
}

/** Makes a move at the game's present time and adds it to the log, in place. Returns the refusal if there is one. */
export function makeMove<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  game: Game<Setup, State, Move>,
  move: Move,
): Refusal | undefined {
  if (rules.outcome(game.state)) return ILLEGAL_MOVE;
  if (game.moves.length >= rules.mostMoves)
    return new Refusal(say('input.outOfMoves', { limit: rules.mostMoves }));
  const state = rules.apply(game.state, move);
  if (state instanceof Refusal) return state;
  game.state = state;
  game.moves.push({ time: game.time, move });
  return undefined;
}

/** Goes on to the next stage if this one is won and the run has more. Returns whether it did. */
export function enterNextStage<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  game: Game<Setup, State, Move>,
): boolean {
  if (!rules.stages || rules.outcome(game.state) !== 'won') return false;
  game.state = rules.stages.next(game.state);
  return true;
}

/** Lets logged time pass. Where the log goes on after a won stage, the player went on to the next one. */
export function replayTime<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  game: Game<Setup, State, Move>,
  until: number,
): void {
  do advance(rules, game, until);
  while (game.time < until && enterNextStage(rules, game));
}

/** Plays the next move of a log at its own time, in place. Returns the refusal if there is one. */
export function replayMove<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  game: Game<Setup, State, Move>,
  { time, move }: TimedMove<Move>,
): Refusal | undefined {
  if (time < game.time || time > (rules.realTime?.longest ?? Infinity)) return ILLEGAL_MOVE;
  replayTime(rules, game, time);
  enterNextStage(rules, game);
  return makeMove(rules, game, move);
}

/** `replayMove` for an entry from another device or program, which may have any shape. */
export function receiveMove<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  game: Game<Setup, State, Move>,
  entry: unknown,
): Refusal | undefined {
  const time = v.pipe(v.number(), v.safeInteger());
  const parsed = v.safeParse(v.object({ time, move: rules.moveSchema }), entry);
  return parsed.success ? replayMove(rules, game, parsed.output as TimedMove<Move>) : ILLEGAL_MOVE;
}

/** Opens a save. One without a position is played from its start, and is refused if a move breaks the rules. */
export function resumed<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  saved: SavedGame<Setup, State, Move>,
): Game<Setup, State, Move> {
  if (saved.state !== undefined) return { ...saved, state: saved.state };
  const game = newGame(rules, saved.setup);
  for (const entry of saved.moves)
    if (replayMove(rules, game, entry)) throw new Refusal(say('input.damaged'));
  replayTime(rules, game, Math.max(game.time, saved.time));
  takeEvents(game.state);
  return saved.undone ? { ...game, undone: saved.undone } : game;
}

/** The game before its last move. Its clock is not turned back. */
export function withoutLastMove<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  { setup, moves, time, state }: Game<Setup, State, Move>,
): Game<Setup, State, Move> {
  return resumed(rules, { setup, moves: moves.slice(0, -1), time, state: rules.takeBack?.(state) });
}

/** Whether the log holds the whole game, within the limits of a replay. */
export function canReplay<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  { moves, time, isPartial }: SavedGame<Setup, State, Move>,
): boolean {
  const longest = rules.realTime?.longest ?? Infinity;
  return !isPartial && moves.length <= rules.mostMoves && time <= longest;
}
