import { batch, signal } from '@preact/signals';
import * as v from 'valibot';
import { Emitter } from '../../core/emitter';
import type { Unbind } from '../../core/unbind';
import type { Host } from '../../session/host';
import type { ClientMessage, Command, Hello } from '../protocol/client-messages';
import { ROOM_GAMES } from '../protocol/games';
import { ROOM_VERSION } from '../protocol/limits';
import type { Series } from '../protocol/series';
import {
  serverMessageSchema,
  type Reason,
  type RoomView,
  type RoundHead,
  type ServerMessage,
} from '../protocol/server-messages';
import { boardsOf } from './boards';
import { LiveRound, type AnyLiveRound, type Unconfirmed } from './live-round';

/** Opens one connection to a room's server. After `onLost` or `close`, the listener hears nothing more. */
export type Connect = (
  code: string,
  listener: { onOpen(): void; onMessage(data: unknown): void; onLost(): void },
) => { send(message: ClientMessage): void; close(): void };

export type Visitor = Pick<Hello, 'code' | 'secret' | 'intent' | 'name' | 'face' | 'bot'>;

/** All in milliseconds. */
const PACE = {
  /** A move is sent at once, unless a message has left within this time. Then it goes with the next ones. */
  batch: 40,
  /** How often the round's clock is looked at, and a real-time board says how far it has come. */
  beat: 250,
  firstRetry: 200,
  slowestRetry: 2000,
};

/** One person's place in a room. It keeps its connection alive, and holds what the server has said as signals. */
export class RoomClient {
  readonly status = signal<'connecting' | 'in' | 'reconnecting' | Reason>('connecting');
  readonly you = signal<number | undefined>();
  readonly room = signal<RoomView | undefined>();
  readonly series = signal<Series | undefined>();
  readonly round = signal<AnyLiveRound | undefined>();
  /** Every message, after it has been taken in. */
  readonly heard = new Emitter<ServerMessage>();
  private line?: ReturnType<Connect>;
  private failures = 0;
  private sentAt = -Infinity;
  private readonly timers: Partial<Record<'retry' | 'beat' | 'batch', Unbind>> = {};
  /** What a returning client is sent before its welcome. It is taken in all at once. */
  private greeting?: ServerMessage[];

  /** `kept` are the moves that had not been confirmed when the page was last left. */
  constructor(
    private readonly clock: Pick<Host, 'now' | 'after'>,
    private readonly connect: Connect,
    private visitor: Visitor,
    private kept?: Unconfirmed,
  ) {
    this.dial();
  }

  get code(): string {
    return this.visitor.code;
  }

  get isHost(): boolean {
    return this.you.value !== undefined && this.you.value === this.room.value?.host;
  }

  /** The moves to keep for after a reload. */
  get unconfirmed(): Unconfirmed | undefined {
    return this.kept ?? this.round.peek()?.unconfirmed;
  }

  command(command: Command): void {
    this.send(command);
  }

  /** Gives up the seat. The host's leaving closes the room. */
  leave(): void {
    this.send({ type: 'leave' });
  }

  /** Ends the connection, and keeps the seat. */
  close(): void {
    this.sendMoves();
    for (const stop of Object.values(this.timers)) stop();
    this.line?.close();
    this.line = undefined;
  }

  /** Ends the connection and the round for good. */
  end(reason: Reason): void {
    this.status.value = reason;
    this.round.peek()?.end();
    this.close();
  }

  /** Sends the moves that are waiting for their batch. */
  sendMoves(withTime = true): void {
    this.timers.batch?.();
    delete this.timers.batch;
    const round = this.status.peek() === 'in' ? this.round.peek() : undefined;
    for (let moves; (moves = round?.takeMoves({ withTime }));) {
      this.send(moves);
      this.sentAt = this.clock.now();
    }
  }

  private send(message: ClientMessage): void {
    if (this.status.peek() === 'in') this.line?.send(message);
  }

  private dial(): void {
    this.greeting = [];
    this.line = this.connect(this.code, {
      onOpen: () => {
        const have = this.round.peek()?.have;
        this.line?.send({ type: 'hello', version: ROOM_VERSION, ...this.visitor, have });
      },
      onMessage: (data) => this.receive(data),
      onLost: () => this.redial(),
    });
  }

  private redial(wait = PACE.firstRetry * ++this.failures): void {
    this.line?.close();
    this.line = undefined;
    if (this.status.peek() === 'in') this.status.value = 'reconnecting';
    this.timers.retry = this.clock.after(Math.min(wait, PACE.slowestRetry), () => this.dial());
  }

  private receive(data: unknown): void {
    const parsed = v.safeParse(serverMessageSchema, data);
    // A server that says something else than this page knows is of another version.
    if (!parsed.success) return this.end('otherVersion');
    const message = parsed.output;
    const { greeting } = this;
    if (message.type === 'bye')
      return message.reason === 'slowDown' ? this.redial(Infinity) : this.end(message.reason);
    if (greeting && message.type !== 'welcome') return void greeting.push(message);
    this.greeting = undefined;
    const messages = [...(greeting ?? []), message];
    batch(() => messages.forEach((each) => this.takeIn(each)));
    for (const each of messages) this.heard.emit(each);
  }

  private takeIn(message: ServerMessage): void {
    const round = this.round.peek();
    if (message.type === 'frame') round?.receive(message);
    else if (message.type === 'series') this.series.value = message.series;
    else if (message.type === 'round') this.beginRound(message);
    else if (message.type === 'welcome') this.arrive(message.you);
    else if (message.type === 'room') {
      this.room.value = message;
      if (message.phase !== 'playing') round?.end();
      if (message.phase === 'lobby') this.round.value = this.series.value = undefined;
    }
  }

  private beginRound(head: RoundHead): void {
    const known = this.round.peek();
    if (known?.id === head.id) return known.setClock(head.time);
    const round = new LiveRound(this.clock.now, head, ROOM_GAMES[head.game], boardsOf(head));
    this.round.value = round;
    if (this.status.peek() === 'in') this.takeSeat();
  }

  private arrive(you: number): void {
    this.you.value = you;
    this.status.value = 'in';
    this.failures = 0;
    // If the room is gone at the next connection, another one must not be opened in its place.
    this.visitor = { ...this.visitor, intent: 'return' };
    this.takeSeat();
    this.kept = undefined;
  }

  private takeSeat(): void {
    const round = this.round.peek();
    const you = this.you.peek();
    if (!round || you === undefined) return;
    const hadBoard = round.own !== undefined;
    round.takeSeat(you, this.kept);
    if (!hadBoard) round.own?.moved.listen(() => this.sendSoon());
    this.beat();
  }

  /** It waits at least for the end of the task, so that a key's press and release leave together. */
  private sendSoon(): void {
    const wait = Math.max(0, this.sentAt + PACE.batch - this.clock.now());
    this.timers.batch ??= this.clock.after(wait, () => this.sendMoves());
  }

  private beat(): void {
    const round = this.round.peek();
    this.timers.beat?.();
    if (!round) return;
    round.refresh();
    this.sendMoves(this.clock.now() - this.sentAt >= PACE.beat / 2);
    if (round.stage.peek() === 'over') return;
    // The beats fall on the round's own quarter seconds, so that its start and its end are not noticed late.
    const wait = PACE.beat - (((round.time % PACE.beat) + PACE.beat) % PACE.beat);
    this.timers.beat = this.clock.after(wait, () => this.beat());
  }
}
