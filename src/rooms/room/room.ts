import { roundsFor } from '../protocol/bots';
import type { Command, Hello, Moves, RoomSettings } from '../protocol/client-messages';
import { LIMITS, RATES, TIMES } from '../protocol/limits';
import { isPerson, type Player } from '../protocol/series';
import type { Reason, RoomView, ServerMessage } from '../protocol/server-messages';
import { dismiss, type Connection, type Network } from './network';
import { RateLimiter } from './rate-limiter';
import type { Round } from './round';
import { fillTeams, isAway, isPresent, Seats, type Seat } from './seats';
import { SeriesPlay } from './series-play';

const USUAL_SETTINGS: RoomSettings = {
  choice: 'cup',
  pieces: 'dominoes',
  teams: 1,
  isLocked: false,
  hidesNames: false,
  hostPlays: true,
};

/** A cup whose host is away goes on by itself, once a round's results have been shown for this many milliseconds. */
const RESULTS_SHOWN = 15_000;

/** One room: its seats, the host's powers, and the way from the lobby through rounds and results. */
export class Room {
  readonly seats = new Seats();
  isClosed = false;
  round?: Round;
  private phase: RoomView['phase'] = 'lobby';
  private settings = USUAL_SETTINGS;
  private series?: SeriesPlay;
  private roundsPlayed = 0;
  private resultsSince = 0;
  private activeAt = this.network.now();
  private hasChanged = false;
  private readonly removed = new Set<string | undefined>();
  private readonly newcomers = new RateLimiter(RATES.newcomers);

  constructor(
    private readonly network: Network,
    readonly code: string,
    /** The address that opened it. */
    readonly address: string,
    private readonly mayAddComputer: () => boolean,
  ) {}

  seatWith(secret: string): Seat | undefined {
    return this.seats.all.find((seat) => seat.secret === secret);
  }

  /** Gives a newcomer a seat, or returns the reason why not. */
  admit(hello: Hello): Seat | Reason {
    if (this.removed.has(hello.secret)) return 'removed';
    if (this.settings.isLocked) return 'locked';
    if (this.isFull) return 'roomFull';
    if (hello.intent === 'return') return 'noSeat';
    if (!this.newcomers.take(this.network.now())) return 'slowDown';
    const earlier = [...(this.series?.players ?? [])].find(({ secret }) => secret === hello.secret);
    const seat = this.seats.addPerson(hello, earlier);
    fillTeams(this.players, this.settings.teams);
    return seat;
  }

  /** Connects a seat, and sends its client all that it lacks. */
  connect(seat: Seat, connection: Connection, { have }: Hello): void {
    const earlier = seat.connection;
    seat.connection = connection;
    if (earlier) dismiss(earlier, 'elsewhere');
    this.touch();
    if (this.phase === 'playing') this.broadcast(this.round?.takeFrame());
    connection.subscribe(this.code);
    const round = this.round && [this.roundMessage(), this.round.frameSince(have)];
    for (const message of [this.seriesMessage(), ...(round ?? []), this.view()])
      if (message) connection.send(message);
    connection.send({ type: 'welcome', you: seat.id });
  }

  disconnect(seat: Seat, connection: Connection): void {
    if (seat.connection !== connection) return;
    Object.assign(seat, { connection: undefined, lostAt: this.network.now() });
    this.hasChanged = true;
  }

  /** Moves for a round that is over were on their way when it ended, and so are no fault. */
  receiveMoves(seat: Seat, moves: Moves): Reason | undefined {
    if (this.phase !== 'playing' || moves.round !== this.round?.id) return undefined;
    return this.round.receive(seat, moves, this.network.now());
  }

  /** A room ends with its host. */
  leave(seat: Seat): void {
    if (seat === this.seats.host) this.close('closed');
    else this.unseat(seat, 'left');
  }

  /** Carries out what the host asks. A command that no longer fits, as after a double click, does nothing. */
  obey(command: Command): void {
    this.touch();
    if ('player' in command) {
      const seat = this.seats.all.find(({ id }) => id === command.player);
      if (seat && command.type === 'remove') this.remove(seat);
      else if (seat?.team !== undefined && this.phase === 'lobby')
        seat.team = (seat.team + 1) % this.settings.teams;
    } else if ('round' in command) {
      if (command.type === 'replay') this.sendReplay(command.round);
      else if (command.round !== this.round?.id) return;
      else if (command.type === 'next') this.startRound();
      else this.endRound();
    } else if (command.type === 'settings') this.changeSettings(command.changes);
    else if (command.type === 'addComputer') this.addComputer();
    else if (command.type === 'start') this.startSeries();
    else if (this.phase === 'results') this.goToLobby();
  }

  tick(): void {
    const now = this.network.now();
    if (this.phase === 'playing' && this.round) {
      if (this.round.tick(now)) this.endRound();
      else this.broadcast(this.round.takeFrame());
    }
    const people = this.seats.all.filter(isPerson);
    const isLeaderless = isAway(this.seats.host, now) && people.some(isPresent);
    if (isLeaderless && now > this.resultsSince + RESULTS_SHOWN) this.startRound();
    if (this.hasChanged) this.broadcast(this.view());
    this.hasChanged = false;
    const isEmpty = people.every((seat) => !isPresent(seat) && now - seat.lostAt > TIMES.emptyRoom);
    if (isEmpty || now - this.activeAt > TIMES.idleRoom) this.close('idle');
  }

  close(reason: Reason): void {
    this.isClosed = true;
    for (const { connection } of this.seats.all) if (connection) dismiss(connection, reason);
  }

  /** Those who get a board in the next round. A locked phone gets one too, since it may be back in time. */
  private get players(): Seat[] {
    return this.seats.all.slice(this.settings.hostPlays ? 0 : 1);
  }

  private get isFull(): boolean {
    return this.seats.all.length > LIMITS.players;
  }

  private touch(): void {
    this.activeAt = this.network.now();
    this.hasChanged = true;
  }

  private changeSettings(changes: Partial<RoomSettings>): void {
    const before = this.settings;
    const { isLocked = before.isLocked, hidesNames = before.hidesNames } = changes;
    // The others would change a series that is under way.
    this.settings = { ...before, ...(this.phase === 'lobby' && changes), isLocked, hidesNames };
    const { teams, hostPlays } = this.settings;
    if (teams !== before.teams || hostPlays !== before.hostPlays)
      for (const seat of this.seats.all) seat.team = undefined;
    fillTeams(this.players, teams);
    if (hidesNames !== before.hidesNames) this.broadcast(this.seriesMessage());
  }

  private addComputer(): void {
    const { seats } = this;
    if (this.isFull || seats.computerCount >= LIMITS.computersARoom || !this.mayAddComputer())
      return seats.host.connection?.send({ type: 'noMoreComputers' });
    seats.addComputer();
    fillTeams(this.players, this.settings.teams);
  }

  /** A player is often removed for their name, so the results no longer show it. */
  private remove(seat: Seat): void {
    if (seat === this.seats.host) return;
    this.removed.add(seat.secret);
    seat.name = '';
    this.unseat(seat, 'removed');
    this.broadcast(this.seriesMessage());
  }

  private unseat(seat: Seat, reason: Reason): void {
    if (seat.connection) dismiss(seat.connection, reason);
    this.seats.remove(seat);
    this.touch();
  }

  private startSeries(): void {
    const mayStart = this.phase === 'lobby' || this.series?.isFinished;
    const plan = roundsFor(this.players, this.settings);
    if (!mayStart || plan.length === 0) return;
    this.series = new SeriesPlay(this.network, this.code, this.settings, plan);
    this.startRound();
  }

  private startRound(): void {
    const { series, players, seats } = this;
    if (!series || series.isFinished || this.phase === 'playing' || players.length === 0) return;
    this.round = series.nextRound(++this.roundsPlayed, players, () => seats.newComputer());
    this.phase = 'playing';
    this.touch();
    for (const message of [this.seriesMessage(), this.roundMessage(), this.view()])
      this.broadcast(message);
  }

  private endRound(): void {
    const { round, series } = this;
    if (this.phase !== 'playing' || !round || !series) return;
    series.finish(round);
    this.phase = 'results';
    this.resultsSince = this.network.now();
    for (const message of [round.takeFrame({ isWanted: true }), this.seriesMessage(), this.view()])
      this.broadcast(message);
  }

  private goToLobby(): void {
    this.phase = 'lobby';
    this.series = this.round = undefined;
  }

  private sendReplay(round: number): void {
    const { series, seats } = this;
    const recording = series?.recordings.find(({ id }) => id === round);
    if (series && recording)
      seats.host.connection?.send({ type: 'replay', series: series.id, recording });
  }

  private broadcast(message: ServerMessage | undefined): void {
    if (message) this.network.broadcast(this.code, message);
  }

  /** What others may know of a seat. A hidden name does not leave the server. */
  private shown({ id, name, face, isComputer, bot, team }: Seat): Player {
    return { id, name: this.settings.hidesNames ? '' : name, face, isComputer, bot, team };
  }

  private view(): RoomView {
    const { phase, settings, seats } = this;
    const players = seats.all.map((seat) => ({
      ...this.shown(seat),
      isConnected: isPresent(seat),
    }));
    return { type: 'room', phase, settings, host: seats.host.id, players };
  }

  private roundMessage(): ServerMessage | undefined {
    return this.round && { type: 'round', ...this.round.head };
  }

  private seriesMessage(): ServerMessage | undefined {
    if (!this.series) return undefined;
    const { id, date, plan, rounds } = this.series;
    const players = [...this.series.players].map((seat) => this.shown(seat));
    return { type: 'series', series: { id, date, plan, players, rounds } };
  }
}
