import * as v from 'valibot';
import { clientMessageSchema, type ClientMessage, type Hello } from '../protocol/client-messages';
import { LIMITS, RATES, ROOM_VERSION, TIMES } from '../protocol/limits';
import type { Reason } from '../protocol/server-messages';
import { dismiss, type Connection, type Network } from './network';
import { RateLimiter } from './rate-limiter';
import { Room } from './room';
import type { Seat } from './seats';

/** These messages make much work for the server, and so count as this many against the rate. */
const COSTS: Partial<Record<ClientMessage['type'], number>> = { start: 10, next: 10, replay: 20 };

/** It is read first and alone, because the rest of another version's greeting may have any shape. */
const versionSchema = v.object({ type: v.literal('hello'), version: v.number() });

interface Place {
  room: Room;
  seat: Seat;
}

interface Client {
  connection: Connection;
  since: number;
  messages: RateLimiter;
  place?: Place;
}

/** All the rooms of one server. It checks every message and every limit, and passes on only what is sound. */
export class Hub {
  readonly rooms = new Map<string, Room>();
  private readonly clients = new Map<Connection, Client>();
  private readonly addresses = new Map<string, { connections: number; guesses: RateLimiter }>();

  constructor(private readonly network: Network) {}

  connect(connection: Connection): void {
    const from = this.usageOf(connection.address);
    if (this.clients.size >= LIMITS.connections || from.connections >= LIMITS.connectionsAnAddress)
      return dismiss(connection, 'serverFull');
    from.connections++;
    const messages = new RateLimiter(RATES.messages);
    this.clients.set(connection, { connection, messages, since: this.network.now() });
  }

  disconnect(connection: Connection): void {
    const client = this.clients.get(connection);
    if (!client) return;
    this.clients.delete(connection);
    this.usageOf(connection.address).connections--;
    client.place?.room.disconnect(client.place.seat, connection);
  }

  /** `data` may be anything. A client that breaks a rule is dropped with the reason, and keeps its seat. */
  receive(connection: Connection, data: unknown): void {
    const client = this.clients.get(connection);
    const reason = client && this.handle(client, data);
    if (reason) this.drop(connection, reason);
  }

  drop(connection: Connection, reason: Reason): void {
    this.disconnect(connection);
    dismiss(connection, reason);
  }

  /** Call this every `TIMES.tick`. If one room fails, `onFault` is told and the others play on. */
  tick(onFault: (error: unknown) => void): void {
    const now = this.network.now();
    for (const [code, room] of this.rooms) {
      try {
        if (!room.isClosed) room.tick();
      } catch (error) {
        room.close('stopped');
        onFault(error);
      }
      if (room.isClosed) this.rooms.delete(code);
    }
    for (const { connection, place, since } of this.clients.values())
      if (!place && now - since > TIMES.hello) this.drop(connection, 'slowDown');
    for (const [address, { connections, guesses }] of this.addresses)
      if (connections === 0 && guesses.left(now) === RATES.guesses.burst)
        this.addresses.delete(address);
  }

  stop(): void {
    for (const { connection } of this.clients.values()) this.drop(connection, 'stopped');
    this.rooms.clear();
  }

  private usageOf(address: string) {
    const usage = this.addresses.get(address) ?? {
      connections: 0,
      guesses: new RateLimiter(RATES.guesses),
    };
    this.addresses.set(address, usage);
    return usage;
  }

  private handle(client: Client, data: unknown): Reason | undefined {
    const { connection, place } = client;
    if (!place && v.is(versionSchema, data) && data.version !== ROOM_VERSION) return 'otherVersion';
    const parsed = v.safeParse(clientMessageSchema, data, { abortEarly: true });
    if (!parsed.success) return 'badMessage';
    const message = parsed.output;
    if (!client.messages.take(this.network.now(), COSTS[message.type])) return 'flood';
    if (message.type === 'hello') return place ? 'badMessage' : this.greet(client, message);
    if (!place) return 'badMessage';
    const { room, seat } = place;
    // The seat has gone to another connection, and this one is closing.
    if (seat.connection !== connection || room.isClosed) return undefined;
    if (message.type === 'moves') return room.receiveMoves(seat, message);
    if (message.type === 'leave') room.leave(seat);
    else if (seat === room.seats.host) room.obey(message);
    else return 'notHost';
    return undefined;
  }

  private greet(client: Client, hello: Hello): Reason | undefined {
    const { connection } = client;
    const found = this.rooms.get(hello.code);
    const room = found?.isClosed ? undefined : found;
    const seat = room?.seatWith(hello.secret);
    const place = room && seat ? { room, seat } : this.admit(hello, connection.address, room);
    if (typeof place === 'string') return place;
    if (!place.seat.returns.take(this.network.now())) return 'slowDown';
    client.place = place;
    place.room.connect(place.seat, connection, hello);
    return undefined;
  }

  /** An address that has guessed too often learns nothing of any code, or a right guess would stand out. */
  private admit(hello: Hello, address: string, found?: Room): Place | Reason {
    const now = this.network.now();
    const { guesses } = this.usageOf(address);
    if (guesses.left(now) < 1) return 'slowDown';
    const opens = hello.intent === 'open';
    if (opens || !found) guesses.take(now);
    if (opens && found) return 'codeTaken';
    const room = opens ? this.open(hello.code, address) : found;
    if (!room) return opens ? 'serverFull' : 'noRoom';
    const seat = room.admit(hello);
    return typeof seat === 'string' ? seat : { room, seat };
  }

  private open(code: string, address: string): Room | undefined {
    const all = () => [...this.rooms.values()];
    const own = all().filter((room) => room.address === address);
    if (this.rooms.size >= LIMITS.rooms || own.length >= LIMITS.roomsAnAddress) return undefined;
    const computers = () => all().reduce((sum, { seats }) => sum + seats.computerCount, 0);
    const room = new Room(this.network, code, address, () => computers() < LIMITS.computers);
    this.rooms.set(code, room);
    return room;
  }
}
