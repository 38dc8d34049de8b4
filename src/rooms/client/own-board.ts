import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { Emitter } from '../../core/emitter';
import { advance, copyOf, makeMove, newGame, receiveMove } from '../../engine/play';
import { takeEvents, type EventOf } from '../../engine/rules';
import { Changes } from '../../session/changes';
import type { Entry } from '../protocol/client-messages';
import { hasMovesLeft } from '../protocol/limits';
import type { Board, BoardSetup, RoomGame } from '../protocol/room-game';

/** A real-time game that has stood still for more milliseconds than this goes on from where it was. */
const LONGEST_CATCH_UP = 1000;

/** What a board needs to know of its round. */
export interface RoundClock {
  /** The latest time that a board may have reached. */
  readonly latest: number;
  readonly isOpen: ReadonlySignal<boolean>;
  /** Brings `isOpen` up to this moment. */
  refresh(): void;
}

/**
 * The player's own game in a round. A move shows at once, and is sent afterwards. It has the members of a `Session`
 * that a game's view uses, so the same views play alone and in a room.
 */
export class OwnBoard<Deal, State, Move> {
  readonly events = new Emitter<EventOf<State>>();
  readonly moved = new Emitter<Move>();
  /** A room has no replay during play, and no pause. */
  readonly replay = signal(undefined);
  readonly replayEvents = new Emitter<EventOf<State>>();
  readonly isPaused = false;
  readonly rules = this.kind.rules;
  private current: Board<Deal, State, Move>;
  private readonly changes = new Changes();
  private readonly outcome = computed(() => this.rules.outcome(this.state));
  /** By how much a real-time game is behind the round, because it has stood still. */
  private lag = 0;
  private hasResigned = false;

  constructor(
    private readonly kind: RoomGame<Deal, State, Move>,
    setup: BoardSetup<Deal>,
    private readonly clock: RoundClock,
  ) {
    this.current = newGame(this.rules, setup);
  }

  get game(): Board<Deal, State, Move> {
    return this.changes.watch(this.current);
  }

  get shown(): Board<Deal, State, Move> {
    return this.game;
  }

  get state(): State {
    return this.game.state;
  }

  get isOver(): boolean {
    return this.outcome.value !== undefined || this.hasResigned;
  }

  get isRunning(): boolean {
    return this.clock.isOpen.value && !this.isOver;
  }

  /** Makes a move, and returns whether it was allowed. */
  move(move: Move): boolean {
    return this.moveDueAt(Infinity, move);
  }

  /** As `move`, but a turn-based move is dated back to the time at which it was due. */
  moveDueAt(due: number, move: Move): boolean {
    this.clock.refresh();
    return this.isRunning && this.play(move, { isOrder: false, due });
  }

  /** Ends the game where it stands, so that the round does not wait for it. The server lets only a bot do this. */
  resign(): void {
    this.hasResigned = true;
  }

  /** Takes the orders that are not in the log yet, of all that the server has given to this board. */
  takeOrders(orders: Move[]): void {
    const taken = this.current.moves.filter(({ move }) => this.kind.isOrder?.(move)).length;
    for (const order of orders.slice(taken)) this.play(order, { isOrder: true });
  }

  /** Brings a real-time game up to the round's clock. Its view calls this for each frame. */
  tick(): void {
    const gap = this.clock.latest - this.lag - this.current.time;
    if (gap > LONGEST_CATCH_UP) this.lag += gap;
    else this.advance(this.current.time + gap);
    this.changes.notify();
  }

  /** Runs a real-time game up to a time, but never ahead of the round. */
  advance(until: number): void {
    const time = Math.min(until, this.clock.latest);
    if (!this.isRunning || time <= this.current.time) return;
    advance(this.rules, this.current, time);
    if (this.publishEvents() || this.rules.outcome(this.current.state)) this.changes.notify();
  }

  /** Plays a log from the start, in place of the present game. It stops at a move that the rules refuse. */
  restore(entries: Entry[], until: number): void {
    const game = newGame(this.rules, this.current.setup);
    const isWhole = entries.every(([time, move]) => !receiveMove(this.rules, game, { time, move }));
    if (isWhole && this.rules.realTime) advance(this.rules, game, until);
    takeEvents(game.state);
    this.current = game;
    this.changes.notify();
  }

  entriesFrom(first: number): Entry[] {
    return this.current.moves.slice(first).map(({ time, move }) => [time, move]);
  }

  private play(
    move: Move,
    { isOrder, due = Infinity }: { isOrder: boolean; due?: number },
  ): boolean {
    const { rules, current } = this;
    // A turn-based move gives a new game, so that a view can compare it with the one before.
    const game = rules.realTime ? current : copyOf(rules, current);
    if (!rules.realTime) game.time = Math.max(game.time, Math.min(due, this.clock.latest));
    if (!isOrder && !hasMovesLeft(game.moves.length, game.time)) return false;
    if (makeMove(rules, game, move)) return false;
    batch(() => {
      this.current = game;
      this.changes.notify();
      this.publishEvents();
      this.moved.emit(move);
    });
    return true;
  }

  /** Returns whether there were any. */
  private publishEvents(): boolean {
    const events = takeEvents(this.current.state);
    for (const event of events) this.events.emit(event);
    return events.length > 0;
  }
}
