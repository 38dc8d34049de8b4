import type { Host } from '../../../session/host';
import { HELD_ACTIONS, isHeld, type HeldAction } from '../rules/play/inputs';
import { HANDLING, type Action, type Input, type Playfield } from '../rules/play/playfield';
import type { Bindings } from './bindings';
import type { Controls } from './controls';

const isDownIn = (field: Playfield, action: HeldAction) =>
  action === 'soft' ? field.softDropping : field.directions.includes(action);

interface Options {
  bindings: Bindings;
  /** Without them, the playfield keeps the handling that it has. */
  controls?: Controls;
  /** Brings the playfield up to this moment. Returns undefined while it takes no input. */
  field: () => Playfield | undefined;
  send: (input: Input) => void;
}

/** Turns one player's keys, buttons and swipes into inputs. */
export class PlayerInput {
  readonly bindings = this.options.bindings;
  /** Finesse counts keys, so it does not judge a piece that a finger has dragged. */
  hasSwiped = false;
  /** The time at which each key that is down was pressed, the earliest first. */
  private readonly keysDown = new Map<Action, number>();

  constructor(
    private readonly host: Pick<Host, 'now'>,
    private readonly options: Options,
  ) {}

  press(action: Action): void {
    if (!this.keysDown.has(action)) this.send(action, 1);
  }

  release(action: Action): void {
    if (this.keysDown.has(action) && isHeld(action)) this.send(action, 0);
    this.keysDown.delete(action);
  }

  tap(action: Action): void {
    this.press(action);
    this.release(action);
  }

  swipe(action: Action): void {
    this.hasSwiped = true;
    this.tap(action);
  }

  releaseAll(): void {
    for (const action of [...this.keysDown.keys()]) this.release(action);
  }

  /**
   * Sends the inputs that make a playfield agree with the player's handling and real keys. The two differ where a
   * restored game still has a key down, or where a key was pressed during a countdown.
   */
  synchronise(field: Playfield): void {
    const { send, controls } = this.options;
    const wanted = controls?.handling ?? field.handling;
    for (const action of HANDLING)
      if (wanted[action] !== field.handling[action]) send({ action, value: wanted[action] });
    for (const action of HELD_ACTIONS)
      if (isDownIn(field, action) && !this.keysDown.has(action)) send({ action, value: 0 });
    for (const [action, since] of this.keysDown) {
      if (!isHeld(action) || isDownIn(field, action)) continue;
      // The time for which a sideways key has been down counts towards its repeat delay.
      const charge = Math.min(Math.floor(this.host.now() - since), wanted.repeatDelay);
      send({ action, value: action === 'soft' ? 1 : 1 + charge });
    }
  }

  private send(action: Action, value: number): void {
    const field = this.options.field();
    if (field) this.synchronise(field);
    if (value) this.keysDown.set(action, this.host.now());
    else this.keysDown.delete(action);
    if (field) this.options.send({ action, value });
  }
}
