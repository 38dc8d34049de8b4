import { batch, computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { clamp } from '../../core/geometry';
import { Changes } from '../../session/changes';
import { isSame } from '../../storage/merge';
import type { Entry, Have, Moves } from '../protocol/client-messages';
import { LIMITS, TIMES } from '../protocol/limits';
import type { RoomGame, RoomGameId } from '../protocol/room-game';
import type { Frame, RoundHead } from '../protocol/server-messages';
import type { LiveBoard } from './live-board';
import { OwnBoard, type RoundClock } from './own-board';

/** The moves that the server has not confirmed. `first` is the index of the first of them in the board's log. */
export interface Unconfirmed {
  round: number;
  first: number;
  moves: Entry[];
}

/** Other boards are shown this many milliseconds late, so that they move smoothly between two of their messages. */
const SHOWN_LATE = 400;

/** A round on one device: its clock, everyone's boards, and the player's own. */
export class LiveRound<Deal, State, Move> implements RoundClock {
  readonly id: number;
  readonly game: RoomGameId;
  /** A round is `stalled` while a game with orders has no word from the server. */
  readonly stage = signal<'countdown' | 'open' | 'stalled' | 'over'>('countdown');
  readonly isOpen = computed(() => this.stage.value === 'open');
  /** The round's time in whole seconds, for display. */
  readonly seconds = signal(0);
  /** It follows the frames that have moves in them. */
  readonly changes = new Changes();
  /** It is undefined for someone who only watches. */
  own?: OwnBoard<Deal, State, Move>;
  private readonly orders: Frame['orders'] = [];
  /** The round's time minus this device's. It errs on the early side, by the delay of the quickest message. */
  private offset = 0;
  private heardAt = 0;
  private isEnded = false;
  private sent = { moves: 0, time: 0, isLast: false };

  constructor(
    private readonly now: () => number,
    head: RoundHead,
    readonly kind: RoomGame<Deal, State, Move>,
    readonly boards: LiveBoard<Deal, State, Move>[],
  ) {
    this.id = head.id;
    this.game = head.game;
    this.setClock(head.time);
  }

  /** It is negative during the countdown, and stops with the round. */
  get time(): number {
    const time = this.isEnded ? this.heardAt : Math.floor(this.now() + this.offset);
    return Math.min(time, this.kind.timeLimit);
  }

  get latest(): number {
    return clamp(this.time, 0, this.kind.isOrder ? this.heardAt + TIMES.silence : Infinity);
  }

  get have(): Have {
    const moves = this.boards.map(({ entries }) => entries.length);
    return { round: this.id, moves, orders: this.orders.length };
  }

  /** The server's copy of the player's own board. */
  get confirmed(): LiveBoard<Deal, State, Move> | undefined {
    return this.own && this.boards[this.own.game.setup.index];
  }

  get unconfirmed(): Unconfirmed | undefined {
    const first = this.confirmed?.entries.length ?? 0;
    const moves = this.own?.entriesFrom(first) ?? [];
    return moves.length > 0 ? { round: this.id, first, moves } : undefined;
  }

  /** A board as the screen shows it. */
  shown(board: LiveBoard<Deal, State, Move>) {
    if (this.isEnded) return board.at();
    if (this.own && board === this.confirmed) return this.own.game;
    return board.at(this.kind.rules.realTime ? this.time - SHOWN_LATE : Infinity);
  }

  standingOf(board: LiveBoard<Deal, State, Move>) {
    return board.standingOf(this.shown(board), Math.max(0, this.time), this.isEnded);
  }

  setClock(time: number): void {
    this.offset = time - this.now();
    this.heardAt = time;
    this.refresh();
  }

  refresh(): void {
    const { time } = this;
    batch(() => {
      this.seconds.value = Math.floor(time / 1000);
      if (this.isEnded || time >= this.kind.timeLimit) this.stage.value = 'over';
      else if (time < 0) this.stage.value = 'countdown';
      else this.stage.value = this.latest < time || this.isAhead ? 'stalled' : 'open';
    });
  }

  receive({ time, boards, orders }: Frame): void {
    this.offset = Math.max(this.offset, time - this.now());
    this.heardAt = time;
    for (const update of boards) this.boards.at(update[0])?.update(update);
    for (const order of orders) this.orders.push(order);
    batch(() => {
      if (orders.length > 0) this.takeOrders();
      if (boards.length > 0) this.changes.notify();
      this.refresh();
    });
  }

  /**
   * Takes up the player's board, once the server has sent all that it has. `kept` are moves from before a reload.
   * Whatever the server lacks is sent again.
   */
  takeSeat(player: number, kept?: Unconfirmed): void {
    const board = this.boards.find((each) => each.player === player);
    if (!board) return;
    const mine = this.own ? { round: this.id, first: 0, moves: this.own.entriesFrom(0) } : kept;
    const unknown = mine?.round === this.id ? movesBeyond(board, mine) : undefined;
    const isInStep = this.own && unknown && this.own.game.time >= board.time;
    this.own ??= new OwnBoard(this.kind, board.setup, this);
    if (!isInStep) this.own.restore([...board.entries, ...(unknown ?? [])], board.time);
    this.sent = { moves: board.entries.length, time: board.time, isLast: false };
    this.takeOrders();
    this.refresh();
  }

  /** The next message for the server, if there is anything to say. `withTime` also reports time that has only passed. */
  takeMoves({ withTime }: { withTime: boolean }): Moves | undefined {
    const { own, sent } = this;
    if (!own || this.isEnded || sent.isLast || this.isAhead) return undefined;
    const waiting = own.entriesFrom(sent.moves);
    const moves = waiting.slice(0, LIMITS.movesAMessage);
    const isAll = moves.length === waiting.length;
    const time = isAll ? own.game.time : moves[moves.length - 1][0];
    const isLast = isAll && (own.isOver || this.stage.peek() === 'over');
    if (moves.length === 0 && !isLast && !(withTime && time > sent.time)) return undefined;
    this.sent = { moves: sent.moves + moves.length, time, isLast };
    const ending = isLast ? { isLast } : {};
    return { type: 'moves', round: this.id, first: sent.moves, moves, time, ...ending };
  }

  /** From now on every device shows the server's boards. Moves that were still on their way came too late. */
  end(): void {
    this.isEnded = true;
    this.refresh();
  }

  /** The server's clock stands still while its laptop sleeps, so a board may find itself ahead of the round. */
  private get isAhead(): boolean {
    return this.own !== undefined && this.own.game.time > Math.max(0, this.time);
  }

  private takeOrders(): void {
    const { own } = this;
    if (!own || this.sent.isLast) return;
    const mine = this.orders.filter(([board]) => board === own.game.setup.index);
    own.takeOrders(mine.map(([, order]) => v.parse(this.kind.rules.moveSchema, order)));
  }
}

export type AnyLiveRound = LiveRound<unknown, unknown, unknown>;

/** The moves that go on from the server's log. Returns undefined if the two differ, as after play in another tab. */
function movesBeyond(
  { entries, time }: Pick<LiveBoard<unknown, unknown, unknown>, 'entries' | 'time'>,
  { first, moves }: Unconfirmed,
): Entry[] | undefined {
  const shared = entries.slice(first);
  if (first > entries.length || !isSame(shared, moves.slice(0, shared.length))) return undefined;
  const beyond = moves.slice(shared.length);
  return beyond.every(([at]) => at >= time) ? beyond : undefined;
}
