import { say } from '../../../core/language/phrase';
import type { Unbind } from '../../../core/unbind';
import { Changes } from '../../../session/changes';
import { follow } from '../../../session/follow';
import type { Host } from '../../../session/host';
import type { RoomMode, RoomSeat } from '../../room-entry';
import { CUE } from '../rules/match/match';
import type { Shot } from '../rules/physics/shot';
import type { Simulation } from '../rules/physics/simulation';
import {
  HOLE_TIME,
  presentScore,
  type GolfDeal,
  type RoomGolf,
  type RoomGolfMove,
} from '../rules/room/golf';
import { rivalOf, TURN_TIME, type RoomMatch, type RoomMatchMove } from '../rules/room/match';
import type { RoomTable } from '../rules/room/table';
import type { Venue } from '../rules/match/match';
import { storedSettings, type Playable } from './playable';
import { ShotShow } from './shot-show';

/** A table in a room. Shots roll as they enter the log, whether they are the player's own or a rival's. */
export abstract class RoomPlay<Deal, State extends RoomTable, Order> implements Playable, RoomMode {
  private readonly show = new ShotShow();
  private readonly changes = new Changes();
  readonly settings = storedSettings(this.host);
  readonly board = this.seat.session;
  /** Nothing is replayed in a room. */
  readonly session = { replay: this.board.replay, stopWatching: () => undefined };

  constructor(
    protected readonly host: Host,
    protected readonly seat: RoomSeat<Deal, State, Shot | Order>,
  ) {
    this.show.follow(this.board.state);
  }

  /** The milliseconds that the player has left to shoot. Returns undefined if no shot is due from them. */
  protected abstract timeToShoot(): number | undefined;

  get simulation(): Simulation {
    return this.changes.watch(this.show.simulation);
  }

  get shown(): Simulation {
    return this.simulation;
  }

  open(): Unbind {
    return follow(
      () => this.board.state,
      () => this.continueReplay(),
    );
  }

  isPlayingOut(): boolean {
    return !this.changes.watch(this.show).hasShown(this.board.state);
  }

  canShoot(turtle: number): boolean {
    const isInTime = (this.timeToShoot() ?? 0) > 0;
    return turtle === CUE && this.board.isRunning && isInTime && !this.isPlayingOut();
  }

  shoot(shot: Shot): void {
    if (this.canShoot(shot.turtle)) this.board.move(shot);
  }

  step(): void {
    const { simulation } = this.show;
    this.show.step();
    if (simulation.events.length > 0 || !simulation.isMoving) this.changes.notify();
  }

  /** Goes on to the next shot, or puts the turtles where the game has them. */
  continueReplay(): void {
    if (!this.show.follow(this.board.state)) return;
    if (this.show.simulation.isMoving) this.host.playSound('launch');
    this.changes.notify();
  }

  /** What is left of a time that began with the last move that `isStart` picks. */
  protected leftOf(time: number, isStart: (move: Shot | Order) => boolean): number {
    const start = this.board.game.moves.filter(({ move }) => isStart(move)).at(-1)?.time ?? 0;
    return start + time - 1000 * Math.max(0, this.seat.round.seconds.value);
  }
}

export class RoomGolfMode extends RoomPlay<GolfDeal, RoomGolf, RoomGolfMove> {
  timeLeft() {
    const left = this.leftOf(HOLE_TIME.play, (move) => move === 'nextHole');
    return { label: say('room.forHole'), left };
  }

  /** The others who are on the player's hole. */
  rivals() {
    const { round, playerAt } = this.seat;
    const { layout } = this.board.state.round;
    return round.changes
      .watch(round.boards)
      .filter((board) => board !== round.confirmed)
      .map((board) => ({ board, table: board.at().state, ...playerAt(board.setup.index) }))
      .filter(({ table }) => table.round.layout === layout);
  }

  protected timeToShoot(): number | undefined {
    return presentScore(this.board.state) === undefined ? this.timeLeft().left : undefined;
  }
}

export class RoomMatchMode extends RoomPlay<Venue, RoomMatch, RoomMatchMove> {
  get rivalName(): string {
    return this.seat.playerAt(rivalOf(this.board.game.setup.index)).name;
  }

  timeLeft() {
    return { label: say('room.forShot'), left: this.leftOf(TURN_TIME, () => true) };
  }

  protected timeToShoot(): number | undefined {
    const { round, side } = this.board.state;
    return round.turn === side ? this.timeLeft().left : undefined;
  }
}
