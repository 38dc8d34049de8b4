import { together, type Unbind } from '../../../core/unbind';
import { follow } from '../../../session/follow';
import type { Host } from '../../../session/host';
import type { RoomMode, RoomSeat } from '../../room-entry';
import type { Playfield } from '../rules/play/playfield';
import { packed, type WellDeal, type WellMove } from '../rules/room/games';
import { Controls } from './controls';
import type { Steerable } from './playable';
import { PlayerInput } from './player-input';
import { playEvent } from './sounds';

/** The player's well in a room's battle or sprint. */
export class RoomWellMode implements RoomMode, Steerable {
  readonly session = this.seat.session;
  readonly controls = new Controls(this.host);
  readonly player = new PlayerInput(this.host, {
    bindings: this.controls.bindings,
    controls: this.controls,
    field: () => {
      if (!this.session.isRunning) return undefined;
      this.session.tick();
      return this.session.state;
    },
    send: (input) => this.session.move(packed(input)),
  });

  constructor(
    private readonly host: Host,
    private readonly seat: RoomSeat<WellDeal, Playfield, WellMove>,
  ) {}

  open(): Unbind {
    const { session, host, player } = this;
    return together(
      session.events.listen((event) => playEvent(host, event)),
      session.moved.listen((move) => {
        if (typeof move === 'number') host.playSound('knock', { volume: 0.3, pitch: 1.5 });
      }),
      follow(
        () => session.isRunning,
        (isRunning) => isRunning && player.synchronise(session.state),
      ),
    );
  }

  players(): PlayerInput[] {
    return [this.player];
  }

  isLive(): boolean {
    return !this.session.isOver;
  }

  /** The game goes on, but a key that is let go in another window must not stay down. */
  interrupt(): void {
    this.player.releaseAll();
  }
}
