import type { Game, SavedGame } from './move-log';
import { newGame, replayMove, replayTime, withoutLastMove } from './play';
import type { Rules } from './rules';

/** A point in a log: after at most so much time, and after at most so many moves. */
export interface Moment {
  time: number;
  moves: number;
}

/** A real-time game is run this many milliseconds at a time, so that a long seek can be interrupted. */
const SLICE = 250;

/** Moves through a log. Going forward plays on from the present moment, so it costs only what lies between. */
export class Seeker<Setup, State, Move> {
  /** The game at the present moment. The next seek may change it in place. */
  game: Game<Setup, State, Move>;
  /** The log's move at this index breaks the rules, so the replay ends before it. */
  private refusedAt = Infinity;
  /** The time that has been run. A game that runs in steps may be a little behind it. */
  private time = 0;

  constructor(
    private readonly rules: Rules<Setup, State, Move>,
    private readonly log: SavedGame<Setup, State, Move>,
  ) {
    const { setup, moves, time, state } = log;
    // Where moves can be taken back cheaply, the last few are reached fastest from the end.
    this.game =
      rules.takeBack && state !== undefined
        ? { setup, moves: [...moves], time, state }
        : newGame(rules, setup);
  }

  /** Returns false if `mayGoOn` stopped it on the way. Another call then goes on from there. */
  seek(moment: Moment, mayGoOn = () => true): boolean {
    const target = { ...moment, time: Math.min(moment.time, this.log.time) };
    this.rewindTo(target);
    while (this.stepTowards(target)) if (!mayGoOn()) return false;
    return true;
  }

  private rewindTo({ time, moves }: Moment): void {
    const { rules } = this;
    const isPast = () =>
      this.game.moves.length > moves || (this.game.moves.at(-1)?.time ?? 0) > time;
    while (rules.takeBack && isPast()) this.game = withoutLastMove(rules, this.game);
    if (isPast() || (rules.realTime && this.time > time)) {
      this.game = newGame(rules, this.log.setup);
      this.time = 0;
    }
  }

  /** Plays one move or one slice of time. Returns false once there is nothing left to do. */
  private stepTowards({ time, moves }: Moment): boolean {
    const { rules, game } = this;
    const done = game.moves.length;
    const next = done < this.refusedAt ? this.log.moves.at(done) : undefined;
    const until = Math.min(time, next?.time ?? time);
    if (rules.realTime && this.time < until) {
      this.time = Math.min(until, this.time + SLICE);
      replayTime(rules, game, this.time);
      return true;
    }
    if (!next || next.time > time || done >= moves) return false;
    // After a move was taken back, the clock may still stand at a later one.
    if (!rules.realTime) game.time = game.moves.at(-1)?.time ?? 0;
    if (replayMove(rules, game, next)) this.refusedAt = done;
    return true;
  }
}
