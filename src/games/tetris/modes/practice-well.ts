import { Changes } from '../../../session/changes';
import type { Host } from '../../../session/host';
import { advance } from '../rules/play/game';
import type { Rules } from '../rules/modes';
import { finesseOf, type Finesse } from '../rules/practice/finesse';
import { gameAt, positionAfter, wellOf, type Position } from '../rules/practice/position';
import type { Game, GameEvent, Landing } from '../rules/play/state';
import { LONGEST_STALL } from './hands';

export interface Placement {
  landing: Landing;
  after: Position;
  finesse?: Finesse;
}

/** The piece in the air over a position. It is not stored: a reload puts it back at the top. */
export class PracticeWell {
  private readonly changes = new Changes();
  private live?: { game: Game; position: Position; rules: Rules };
  private placement?: Placement;
  private lastTick = 0;

  constructor(
    private readonly host: Host,
    private readonly onEvent: (event: GameEvent, game: Game) => void,
  ) {}

  /** The same game, until the position or the rules are others. */
  gameAt(position: Position, rules: Rules): Game {
    if (this.live?.position !== position || this.live.rules !== rules)
      this.live = { game: this.start(position, rules), position, rules };
    return this.changes.watch(this.live.game);
  }

  /** Puts the piece back at the top. */
  restart(): void {
    if (this.live) this.live.game = this.start(this.live.position, this.live.rules);
    this.changes.notify();
  }

  /** Time in which nothing was asked for is not made up. */
  catchUp(game: Game, isMoving: boolean): void {
    const now = Math.floor(this.host.now());
    if (isMoving) advance(game, game.time + Math.min(LONGEST_STALL, now - this.lastTick));
    this.lastTick = now;
  }

  /** Shows a change, and gives the piece that it has landed, if any. */
  settle(): Placement | undefined {
    const { placement } = this;
    this.placement = undefined;
    this.changes.notify();
    return placement;
  }

  private start(position: Position, rules: Rules): Game {
    const before = this.live?.game;
    // A key that is held stays held, and is not pressed again.
    const game = gameAt(
      position,
      rules,
      before && {
        handling: before.handling,
        directions: before.directions,
        charge: before.charge,
        softDropping: before.softDropping,
        // Without gravity the clock stands still, and the drop guard would never end.
        lockedAt: before.rules === rules ? before.lockedAt - before.time : -Infinity,
      },
    );
    let sinceHold = 0;
    game.onEvent = (event) => {
      if (event.kind === 'hold') sinceHold = game.inputs.length;
      if (event.kind === 'land')
        this.placement ??= {
          landing: event,
          after: positionAfter(position, game, event),
          finesse: finesseOf(wellOf(position, rules), rules, game.inputs.slice(sinceHold), event),
        };
      if (event.kind !== 'end' && event.kind !== 'send') this.onEvent(event, game);
    };
    return game;
  }
}
