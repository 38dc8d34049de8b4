import * as v from 'valibot';
import type { Random } from '../../core/random';
import type { Have, Moves, RoomSettings } from '../protocol/client-messages';
import { ROOM_GAMES } from '../protocol/games';
import { TIMES } from '../protocol/limits';
import type { RefereeView, RoomGameId } from '../protocol/room-game';
import { rowsOf, type Row } from '../protocol/series';
import type { Frame, Reason, Recording, RoundHead } from '../protocol/server-messages';
import { CheckedBoard } from './checked-board';
import { REFEREES } from './referees';
import { isAway, type Seat } from './seats';

/** The last move is shown for this many milliseconds before the results. */
const LINGER = 2000;
/** A frame is sent at least this often, so that clients can tell a quiet round from a lost connection. */
const LONGEST_QUIET = 500;
/** Once only computers are still playing, time passes this many times as fast. */
const HURRY = 6;

interface Options {
  id: number;
  game: RoomGameId;
  seats: Seat[];
  settings: RoomSettings;
  random: Random;
  now: number;
}

/** One game for everyone: its deal, its clock, a board for each seat, and the orders between them. */
export class Round {
  readonly id = this.options.id;
  readonly boards: CheckedBoard[];
  /** The round's time at the last tick. It is negative during the countdown. */
  time = -TIMES.countdown;
  private readonly kind = ROOM_GAMES[this.options.game];
  private readonly referee = REFEREES[this.options.game];
  private readonly deal = this.referee.deal(this.options.random, this.options.settings);
  private readonly giveOrders = this.referee.watch?.();
  private readonly computers = this.options.seats.map(({ isComputer }) =>
    isComputer ? this.referee.computer(this.options.random) : undefined,
  );
  private readonly orders: Frame['orders'] = [];
  private startsAt = this.options.now + TIMES.countdown;
  private sent = { orders: 0, time: this.time };
  /** When the round ends by the server's clock, once that is known. */
  private closesAt = Infinity;

  constructor(private readonly options: Options) {
    const deal = v.parse(this.kind.dealSchema, this.deal);
    this.boards = options.seats.map((_, index) => new CheckedBoard(this.kind, { deal, index }));
  }

  get head(): RoundHead {
    const { id, game, seats } = this.options;
    return { id, game, deal: this.deal, players: seats.map((seat) => seat.id), time: this.time };
  }

  receive(seat: Seat, moves: Moves, now: number): Reason | undefined {
    const board = this.boards[this.options.seats.indexOf(seat)] as CheckedBoard | undefined;
    return board
      ? board.receive(moves, now - this.startsAt, { mayResign: !!seat.bot })
      : 'illegalMove';
  }

  /** Plays the computers and gives the orders. Returns whether the round is over. */
  tick(now: number): boolean {
    if (this.isLeftToComputers(now)) this.startsAt -= (HURRY - 1) * TIMES.tick;
    this.time = now - this.startsAt;
    if (this.time < 0) return false;
    this.computers.forEach((computer, index) => {
      if (computer) this.boards[index].playBy(computer, this.time);
    });
    const view = this.viewAt(now);
    this.giveOrders?.(view);
    if (this.closesAt === Infinity && this.isDecided(view))
      this.closesAt = now + (this.referee.lingers ?? LINGER);
    return now >= this.closesAt || this.time >= this.kind.timeLimit + TIMES.lastMoves;
  }

  /** What has happened since the last frame. Returns undefined if there is no need for one. */
  takeFrame({ isWanted = false } = {}): Frame | undefined {
    const boards = this.boards.map((board) => board.takeUpdate()).filter((each) => !!each);
    const orders = this.orders.slice(this.sent.orders);
    const isQuiet = boards.length + orders.length === 0;
    if (isQuiet && !isWanted && this.time < this.sent.time + LONGEST_QUIET) return undefined;
    this.sent = { orders: this.orders.length, time: this.time };
    return { type: 'frame', round: this.id, time: this.time, boards, orders };
  }

  /** All that a client lacks. Call `takeFrame` first, or the next frame would repeat some of it. */
  frameSince(have?: Have): Frame {
    const { moves = [], orders = 0 } = have?.round === this.id ? have : {};
    const boards = this.boards.map((board, index) => board.updateSince(moves.at(index) ?? 0));
    const { id: round, time } = this;
    return { type: 'frame', round, time, boards, orders: this.orders.slice(orders) };
  }

  /** Call this once no more moves are taken. */
  settle(): void {
    for (const board of this.boards) board.settle(this.playedTime);
  }

  recording(): Recording {
    return { ...this.head, time: this.playedTime, boards: this.frameSince().boards };
  }

  rows(): Row[] {
    return rowsOf(
      this.boards.map(({ game, endedAt }, index) => ({
        ...this.kind.standing(game, { time: this.playedTime, endedAt, isFinal: true }),
        player: this.options.seats[index].id,
      })),
    );
  }

  private get playedTime(): number {
    return Math.max(0, Math.min(this.time, this.kind.timeLimit));
  }

  private viewAt(now: number): RefereeView<unknown, unknown, unknown> {
    const { time, kind } = this;
    return {
      time,
      random: this.options.random,
      boards: this.boards.map(({ game, isOver, movedAt }, index) => {
        const seat = this.options.seats[index];
        // A hidden page keeps its connection, but its real-time game stands still.
        const standsStill = kind.rules.realTime !== undefined && time - movedAt > TIMES.away;
        return { game, isOver, team: seat.team ?? index, isAway: standsStill || isAway(seat, now) };
      }),
      order: (board, move) => {
        this.boards[board].order(move, time);
        this.orders.push([board, move]);
      },
    };
  }

  /** If the network has failed for everyone, nobody has finished, and so the round goes on. */
  private isDecided(view: RefereeView<unknown, unknown, unknown>): boolean {
    const { boards } = view;
    if (this.referee.isDecided?.(view)) return true;
    return boards.some(({ isOver }) => isOver) && boards.every((of) => of.isOver || of.isAway);
  }

  private isLeftToComputers(now: number): boolean {
    const people = this.boards.filter((_, index) => !this.computers[index]);
    if (people.length === 0 || this.closesAt !== Infinity) return false;
    // The last person's move is shown at the usual speed.
    const shownUntil = now - this.startsAt - (this.referee.lingers ?? LINGER);
    return people.every(({ endedAt = Infinity }) => endedAt < shownUntil);
  }
}
