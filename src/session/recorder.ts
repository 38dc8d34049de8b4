import { batch } from '@preact/signals';
import { Emitter } from '../core/emitter';
import type { Refusal } from '../core/refusal';
import type { Game } from '../engine/move-log';
import { advance, copyOf, makeMove, withoutLastMove } from '../engine/play';
import { takeEvents, type EventOf } from '../engine/rules';
import type { Host } from './host';
import type { SessionOptions } from './options';
import type { Slot } from './slot';

interface Listeners {
  /** The log has changed, so the game may be over. */
  onChange(): void;
  /** A move has been undone or redone. */
  onUndo(): void;
}

/** Keeps the log of the game in play. Every move, undo and redo goes through here. */
export class Recorder<Setup, State, Move> {
  readonly events = new Emitter<EventOf<State>>();
  private readonly rules = this.options.type.rules;

  constructor(
    private readonly host: Host,
    private readonly slot: Slot<Game<Setup, State, Move>>,
    private readonly options: SessionOptions<Setup, State, Move>,
    private readonly listeners: Listeners,
  ) {}

  get canUndo(): boolean {
    const { moves, isPartial } = this.slot.state;
    return this.options.undo !== undefined && moves.length > 0 && !isPartial;
  }

  get canRedo(): boolean {
    return this.slot.state.undone?.at(0) !== undefined;
  }

  /** Returns the refusal if the rules forbid one of the moves. Moves that come after the game's end are dropped. */
  move(moves: Move[], replacesLast: boolean): Refusal | undefined {
    const { rules, slot, options } = this;
    const { state: before, attempt } = slot.peek();
    const base = replacesLast ? withoutLastMove(rules, before) : before;
    // A turn-based move gives a new game, so that a scene can compare it with the one before.
    const game = rules.realTime ? base : copyOf(rules, base);
    for (const move of moves) {
      const refusal = makeMove(rules, game, move);
      if (refusal) return refusal;
      if (rules.outcome(game.state)) break;
    }
    delete game.undone;
    batch(() => {
      // Keys come too fast in real time to store the game for each, so that is left to the autosave.
      if (options.clock === 'realTime') slot.notify();
      else {
        this.host.clearNotice();
        // Playing on from an undone result is another attempt, and the first result stands.
        slot.store(game, attempt.result && { result: undefined });
        if (attempt.result) this.listeners.onUndo();
      }
      this.publishEvents();
      this.listeners.onChange();
    });
    return undefined;
  }

  /** Lets time pass. The screen is told only if something has happened, or another second has begun. */
  advance(until: number): void {
    const { rules } = this;
    const { onMillisecond } = this.options;
    const game = this.slot.peek().state;
    const second = Math.floor(game.time / 1000);
    batch(() => {
      if (!onMillisecond) advance(rules, game, until);
      while (onMillisecond && game.time < until && !rules.outcome(game.state)) {
        onMillisecond();
        advance(rules, game, game.time + 1);
      }
      if (!rules.realTime) return;
      const hasEvents = this.publishEvents();
      if (!hasEvents && !rules.outcome(game.state) && Math.floor(game.time / 1000) === second)
        return;
      this.slot.notify();
      this.listeners.onChange();
    });
  }

  undo(): void {
    if (!this.canUndo) return;
    const game = this.slot.peek().state;
    const undone = [...game.moves.slice(-1), ...(game.undone ?? [])];
    this.restore({ ...withoutLastMove(this.rules, game), undone });
    this.host.playSound('unpop');
  }

  redo(): void {
    const game = copyOf(this.rules, this.slot.peek().state);
    const next = game.undone?.at(0);
    if (!next || makeMove(this.rules, game, next.move)) return;
    // Looking back over a finished game leaves its times as they were.
    const earliest = game.moves.at(-2)?.time ?? 0;
    if (this.slot.peek().attempt.result && next.time >= earliest) game.moves.splice(-1, 1, next);
    takeEvents(game.state);
    this.restore({ ...game, undone: game.undone?.slice(1) });
    this.host.playSound('pop');
  }

  /** Drops the moves that could be redone. */
  forget(): void {
    this.slot.store({ ...this.slot.peek().state, undone: undefined });
  }

  private restore(game: Game<Setup, State, Move>): void {
    this.host.clearNotice();
    batch(() => {
      this.slot.store(game);
      this.listeners.onUndo();
      this.options.undo?.onDone?.();
      this.listeners.onChange();
    });
  }

  /** Returns whether there were any. */
  private publishEvents(): boolean {
    const events = takeEvents(this.slot.peek().state.state);
    for (const event of events) this.events.emit(event);
    return events.length > 0;
  }
}
