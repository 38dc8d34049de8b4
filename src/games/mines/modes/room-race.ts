import { signal } from '@preact/signals';
import { Emitter } from '../../../core/emitter';
import { say } from '../../../core/language/phrase';
import type { Host } from '../../../session/host';
import type { RoomMode, RoomSeat } from '../../room-entry';
import type { Cell } from '../rules/board/board';
import { targetsOf, type Move } from '../rules/board/field';
import { PENALTY, type Race, type RaceDeal } from '../rules/room/race';
import { Controls } from './controls';
import { MoveFeedback } from './feedback';

export class RoomRaceMode implements RoomMode {
  readonly session = this.seat.session;
  readonly controls = new Controls(this.host, { tool: ([first]) => signal(first) });
  readonly cursor = signal<Cell | undefined>();
  /** Each mine as it goes off. */
  readonly blasts = new Emitter<Cell>();
  private readonly feedback = new MoveFeedback(this.host);

  constructor(
    private readonly host: Host,
    private readonly seat: RoomSeat<RaceDeal, Race, Move>,
  ) {}

  get lastCell(): Cell {
    const { moves, setup } = this.session.game;
    return moves.at(-1)?.move.cell ?? setup.deal.start;
  }

  /** Plays a tap, a click or a key on a cell. */
  point(pointed: Move): void {
    const { session, host } = this;
    const before = session.state;
    const move = this.controls.meaningOf(before, pointed);
    if (targetsOf(before, move).length === 0 || !session.move(move)) return;
    const blown = session.state.blown.slice(before.blown.length);
    if (blown.length === 0) return this.feedback.report(before, session.state, move.cell);
    host.playSound('lose', { volume: 0.5 });
    host.announce(say('room.mineHit', { seconds: PENALTY.mine * blown.length }));
    for (const cell of blown) this.blasts.emit(cell);
  }
}
