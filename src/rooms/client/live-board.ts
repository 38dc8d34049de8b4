import * as v from 'valibot';
import type { MoveLog } from '../../engine/move-log';
import { takeEvents } from '../../engine/rules';
import { Seeker } from '../../engine/seeker';
import type { Entry } from '../protocol/client-messages';
import type { Board, BoardSetup, RoomGame, Standing } from '../protocol/room-game';
import type { Update } from '../protocol/server-messages';

/** A board as the server has confirmed it. Its moves are played only when someone looks at it. */
export class LiveBoard<Deal, State, Move> {
  readonly entries: Entry[] = [];
  /** The board's time, as far as the server knows it. */
  time = 0;
  endedAt?: number;
  private readonly log: MoveLog<BoardSetup<Deal>, Move>;
  private seeker?: Seeker<BoardSetup<Deal>, State, Move>;

  constructor(
    private readonly kind: RoomGame<Deal, State, Move>,
    readonly setup: BoardSetup<Deal>,
    readonly player: number,
  ) {
    this.log = { setup, moves: [], time: 0 };
  }

  update([, time, entries, ...ending]: Update): void {
    for (const entry of entries) this.entries.push(entry);
    this.time = time;
    this.endedAt = ending.at(0);
  }

  /** The game at a time, or as late as it is known. The next call may change it in place. */
  at(time = Infinity): Board<Deal, State, Move> {
    const { log, kind } = this;
    for (const [at, sent] of this.entries.slice(log.moves.length)) {
      const parsed = v.safeParse(kind.rules.moveSchema, sent);
      if (!parsed.success) break;
      log.moves.push({ time: at, move: parsed.output });
    }
    log.time = Math.min(this.time, kind.timeLimit);
    this.seeker ??= new Seeker(kind.rules, log);
    this.seeker.seek({ time: Math.max(0, Math.floor(time)), moves: Infinity });
    takeEvents(this.seeker.game.state);
    return this.seeker.game;
  }

  /** How a game that `at` has returned is doing, at this time of the round. */
  standingOf(game: Board<Deal, State, Move>, time: number, isFinal: boolean): Standing {
    const endedAt = this.kind.rules.outcome(game.state) && (this.endedAt ?? game.time);
    return this.kind.standing(game, { time, endedAt, isFinal });
  }
}

export type AnyLiveBoard = LiveBoard<unknown, unknown, unknown>;
