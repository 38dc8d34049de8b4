import { Emitter } from '../../../core/emitter';
import { Changes } from '../../../session/changes';
import type { Host } from '../../../session/host';
import { LONGEST_STALL } from '../../../session/time/game-clock';
import type { ModeConfig } from '../rules/config';
import { inTheMiddle } from '../rules/pieces/deal';
import { stepsTo } from '../rules/pieces/routes';
import { entered } from '../rules/play/piece-motion';
import type { Input, Landing, Playfield, PlayfieldEvent } from '../rules/play/playfield';
import { advance, applyInput } from '../rules/play/simulation';
import { finesseOf, type Finesse } from '../rules/practice/finesse';
import { playRoute, type Placement } from '../rules/practice/placement';
import { playfieldAt, wellOf, type Position } from '../rules/practice/position';

interface Options {
  position: () => Position;
  config: () => ModeConfig;
  /** `finesse` is undefined for a piece whose keys cannot be judged. */
  onLanding: (placement: Placement, finesse?: Finesse) => void;
}

/** The piece that the player steers in practice. It becomes a move when it lands, and is not stored before that. */
export class PracticeField {
  readonly events = new Emitter<PlayfieldEvent>();
  private readonly changes = new Changes();
  private live?: { field: Playfield; position: Position };
  /** The inputs for the falling piece, and whether a hold brought it in. */
  private piece = { inputs: [] as Input[], holds: false };
  private lastTick = 0;

  constructor(
    private readonly host: Pick<Host, 'now'>,
    private readonly options: Options,
  ) {}

  /** It is the same playfield until the position or the config changes. */
  get field(): Playfield {
    const { live, options } = this;
    const isCurrent =
      live?.position === options.position() && live.field.config === options.config();
    return this.changes.watch(isCurrent ? live.field : this.start());
  }

  /** Puts the piece back at the top. */
  restart(): void {
    this.start();
    this.changes.notify();
  }

  /** Brings the piece up to this moment. The time during which it was not moving is skipped. */
  tick(isMoving: boolean): void {
    const { field } = this;
    const now = Math.floor(this.host.now());
    const elapsed = Math.min(LONGEST_STALL, now - this.lastTick);
    this.lastTick = now;
    if (!isMoving) return;
    advance(field, field.time + elapsed);
    this.afterChange(field);
  }

  send(input: Input): void {
    const { field } = this;
    this.piece.inputs.push(input);
    applyInput(field, input);
    this.afterChange(field);
  }

  /** Places the piece at once, as the computer has advised. */
  follow({ holds, keys }: Placement): void {
    const field = this.start();
    playRoute(field, { holds, keys });
    this.publishEvents(field);
    this.options.onLanding({ holds, keys });
  }

  private afterChange(field: Playfield): void {
    const landing = this.publishEvents(field);
    if (!landing) return;
    const { piece, award } = landing;
    const { inputs, holds } = this.piece;
    const well = wellOf(this.options.position(), field.config);
    const start = entered(well, inTheMiddle(field.config, piece.shape, piece.colour));
    const place = { piece, spin: award.spin };
    const finesse = finesseOf(well, start, place, inputs);
    // The move holds a short route to the same place, so that the rules can check it with no time passing.
    const keys = finesse?.fewest.keys ?? stepsTo(well, { piece: start }, place);
    if (keys) this.options.onLanding({ holds, keys }, finesse);
    else this.restart();
  }

  /** Returns the landing among them, if there is one. */
  private publishEvents(field: Playfield): Landing | undefined {
    const events = field.events.splice(0);
    for (const event of events) {
      if (event.kind === 'hold') this.piece = { inputs: [], holds: true };
      // Practice has no opponent, and running out of room or pieces does not end it.
      if (event.kind !== 'end' && event.kind !== 'send') this.events.emit(event);
    }
    this.changes.notify();
    return events.find((event) => event.kind === 'land');
  }

  private start(): Playfield {
    const position = this.options.position();
    const config = this.options.config();
    const before = this.live?.field;
    // A key that is held stays held for the next piece, and is not pressed again.
    const field = playfieldAt(
      position,
      config,
      before && {
        handling: before.handling,
        directions: before.directions,
        charge: before.charge,
        softDropping: before.softDropping,
        // Once gravity is switched off the clock stands still, and the drop guard would never end.
        lockedAt: before.config === config ? before.lockedAt - before.time : -Infinity,
      },
    );
    this.live = { field, position };
    this.piece = { inputs: [], holds: false };
    return field;
  }
}
