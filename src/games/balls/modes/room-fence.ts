import { signal } from '@preact/signals';
import type { BoardSetup } from '../../../rooms/protocol/room-game';
import type { Host } from '../../../session/host';
import type { RoomMode, RoomSeat } from '../../room-entry';
import type { Wall } from '../rules/fence/field';
import type { LevelSetup } from '../rules/levels/levels';
import type { Round } from '../rules/levels/round';
import { DIRECTIONS, FenceMode } from './fence';

export class RoomFenceMode extends FenceMode<BoardSetup<LevelSetup>, Round> implements RoomMode {
  readonly session = this.seat.session;
  readonly direction = signal<(typeof DIRECTIONS)[number]>(DIRECTIONS[0]);
  readonly showsLesson = false;

  constructor(
    host: Host,
    private readonly seat: RoomSeat<LevelSetup, Round, Wall>,
  ) {
    super(host);
  }
}
