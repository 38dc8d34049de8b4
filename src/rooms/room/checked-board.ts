import * as v from 'valibot';
import { advance, newGame, replayMove } from '../../engine/play';
import { takeEvents } from '../../engine/rules';
import { isSame } from '../../storage/merge';
import type { Entry, Moves } from '../protocol/client-messages';
import { hasMovesLeft, TIMES } from '../protocol/limits';
import type { AnyBoard, AnyRoomGame, BoardSetup, Computer } from '../protocol/room-game';
import type { Reason, Update } from '../protocol/server-messages';

/** A client's clock may be this many milliseconds ahead of the server's. */
const CLOCK_DRIFT = 250;
/** A board that plays on for this long without taking an order is dodging it. An honest one stands still sooner. */
const ORDER_DEADLINE = TIMES.silence + CLOCK_DRIFT;
/** A computer looks at its board every so many milliseconds. */
const COMPUTER_STEP = 25;

/** The server's copy of one player's game. It plays each move by the rules, and holds its time against the round's. */
export class CheckedBoard {
  readonly game: AnyBoard;
  endedAt?: number;
  /** The round's time at which the board last moved on. */
  movedAt = 0;
  private hasLastMove = false;
  /** The orders that the board has not taken yet. */
  private readonly owed: { time: number; move: unknown }[] = [];
  private sent = { moves: 0, time: 0 };

  constructor(
    private readonly kind: AnyRoomGame,
    setup: BoardSetup<unknown>,
  ) {
    this.game = newGame(kind.rules, setup);
  }

  get isOver(): boolean {
    return this.endedAt !== undefined || this.hasLastMove;
  }

  order(move: unknown, now: number): void {
    if (this.endedAt === undefined) this.owed.push({ time: now, move });
  }

  /** `now` is the round's time. Returns the reason if the message breaks a rule. The moves before that one stand. */
  receive(
    { first, moves, time, isLast }: Moves,
    now: number,
    { mayResign }: { mayResign: boolean },
  ): Reason | undefined {
    if (this.isOver) return undefined;
    const known = this.game.moves.length - first;
    if (known < 0) return 'illegalMove';
    const latest = Math.min(this.kind.timeLimit, now + CLOCK_DRIFT);
    if (time > latest || moves.some(([at]) => at > time)) return 'wrongClock';
    const isLegal = moves.slice(known).every((entry) => this.play(entry)) && this.runTo(time);
    this.noteChange(now);
    if (!isLegal) return 'illegalMove';
    // Nobody may stop the clock of a game that is going badly. In the games of bots, stopping gains nothing.
    const stopsEarly = isLast && this.endedAt === undefined && latest < this.kind.timeLimit;
    if (stopsEarly && !mayResign) return 'wrongClock';
    this.hasLastMove = isLast === true;
    return undefined;
  }

  /** Lets a computer play the board up to the round's time. */
  playBy(computer: Computer<unknown, unknown, unknown>, now: number): void {
    const { game, kind } = this;
    const until = Math.min(now, kind.timeLimit);
    for (let time = Math.min(this.movedAt, until); time < until && !this.isOver;) {
      time = Math.min(until, time + COMPUTER_STEP);
      for (const { move } of [...this.owed]) this.play([Math.max(game.time, time - 1), move]);
      this.runTo(time);
      if (!kind.rules.outcome(game.state)) computer(game, time, (move) => this.play([time, move]));
      this.noteChange(time);
      this.movedAt = time;
    }
    this.hasLastMove = until === kind.timeLimit;
  }

  /** At the end of a round, takes the orders that the player has not. A match is lost even if its loser is not there. */
  settle(now: number): void {
    if (this.kind.rules.realTime || this.endedAt !== undefined) return;
    for (const { move } of [...this.owed]) this.play([Math.max(this.game.time, now), move]);
    this.noteChange(now);
  }

  /** Returns what has changed since the last call, if anything has. */
  takeUpdate(): Update | undefined {
    const { moves, time } = this.game;
    if (moves.length === this.sent.moves && time === this.sent.time) return undefined;
    const update = this.updateSince(this.sent.moves);
    this.sent = { moves: moves.length, time };
    return update;
  }

  updateSince(known: number): Update {
    const { setup, moves, time } = this.game;
    const entries = moves.slice(known).map((each): Entry => [each.time, each.move]);
    return [setup.index, time, entries, ...(this.endedAt === undefined ? [] : [this.endedAt])];
  }

  private play([time, sent]: Entry): boolean {
    const { kind, game } = this;
    const parsed = v.safeParse(kind.rules.moveSchema, sent);
    if (!parsed.success) return false;
    const move = parsed.output;
    const isOrder = kind.isOrder?.(move) === true;
    const isAllowed = isOrder
      ? isSame(move, this.owed.at(0)?.move)
      : !this.isDodging(time) && hasMovesLeft(game.moves.length, time);
    if (!isAllowed || replayMove(kind.rules, game, { time, move })) return false;
    if (isOrder) this.owed.shift();
    return true;
  }

  /** Lets time pass in a real-time game. Returns false if the board is dodging an order. */
  private runTo(time: number): boolean {
    const { kind, game } = this;
    if (!kind.rules.realTime || time <= game.time) return true;
    if (this.isDodging(time)) return false;
    advance(kind.rules, game, time);
    return true;
  }

  private isDodging(time: number): boolean {
    return time > (this.owed.at(0)?.time ?? Infinity) + ORDER_DEADLINE;
  }

  private noteChange(now: number): void {
    const { kind, game } = this;
    takeEvents(game.state);
    if (game.time > this.sent.time) this.movedAt = Math.max(0, now);
    if (!kind.rules.outcome(game.state)) return;
    this.endedAt = Math.max(game.time, now - TIMES.allowedDelay);
  }
}
