import type { Unbind } from '../../../core/unbind';
import type { Host } from '../../../session/host';
import type { Session } from '../../../session/legacy/session';
import { handlingFormat } from '../rules/formats';
import { DROP_GUARD, input, USUAL_HANDLING } from '../rules/play/game';
import { HANDLING, type Action, type Game, type Handling } from '../rules/play/state';
import { Bindings } from './bindings';

const HELD = ['left', 'right', 'soft'] as const;

type HeldAction = (typeof HELD)[number];

const isHeld = (action: Action): action is HeldAction => HELD.some((held) => held === action);

const isDownIn = (game: Game, action: HeldAction) =>
  action === 'soft' ? game.softDropping : game.directions.includes(action);

/** A stall longer than this slows the game instead of dropping pieces unseen. */
export const LONGEST_STALL = 250;

interface Reach {
  bindings: Bindings;
  handling?: () => Handling;
  now: Host['now'];
  /** The game, brought up to this moment. Nothing while it takes no input. */
  game: () => Game | undefined;
  onInput: () => void;
}

/** One player's keys, buttons and finger, on their way to a well. */
export class Hands {
  readonly bindings: Bindings;
  /** A finger that drags presses no keys, so there are none to count. */
  hasSwiped = false;
  /** When each key that is down went down, the earliest first. */
  private readonly keysDown = new Map<Action, number>();

  constructor(private readonly reach: Reach) {
    this.bindings = reach.bindings;
  }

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

  letGo(): void {
    for (const action of [...this.keysDown.keys()]) this.release(action);
  }

  /** A key may be down in a restored game, or may have gone down during a countdown. */
  catchUp(game: Game): void {
    const wanted = this.reach.handling?.() ?? game.handling;
    for (const setting of HANDLING)
      if (wanted[setting] !== game.handling[setting]) input(game, setting, wanted[setting]);
    for (const action of HELD)
      if (isDownIn(game, action) && !this.keysDown.has(action)) input(game, action, 0);
    for (const [action, since] of this.keysDown) {
      if (!isHeld(action) || isDownIn(game, action)) continue;
      // The time that a sideways key has been down counts towards its repeat.
      const charge = Math.min(Math.floor(this.reach.now() - since), wanted.repeatDelay);
      input(game, action, action === 'soft' ? 1 : 1 + charge);
    }
  }

  private send(action: Action, value: number): void {
    const game = this.reach.game();
    if (game) this.catchUp(game);
    if (value) this.keysDown.set(action, this.reach.now());
    else this.keysDown.delete(action);
    if (!game) return;
    input(game, action, value);
    this.reach.onInput();
  }
}

/** A mode, as the keyboard, the gamepads and the cards see it. */
export interface Playable {
  session: Pick<
    Session<unknown>,
    'countdown' | 'isOver' | 'isPaused' | 'pause' | 'proceed' | 'replay' | 'resume' | 'togglePause'
  >;
  seats(): Hands[];
  /** Whether the keys are the game's: in play, or counting down to it. */
  isLive(): boolean;
  startAgain(): void;
  /** The player has turned to something else. */
  interrupt(): void;
}

const USUAL_KEYS = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  soft: ['ArrowDown'],
  drop: ['Space'],
  turn: ['ArrowUp', 'KeyX'],
  turnBack: ['KeyZ'],
  flip: ['KeyA'],
  hold: ['KeyC'],
};

/** The keys and the handling that all modes but the school exercise share. */
export function controlsOf(host: Host) {
  const settings = host.stored(handlingFormat, () => ({
    ...USUAL_HANDLING,
    buttons: 'none' as const,
    guardsDrop: true,
  }));
  return {
    settings,
    bindings: new Bindings(host, 'modern', USUAL_KEYS),
    handling: (): Handling => ({
      ...settings.value,
      dropGuard: settings.value.guardsDrop ? DROP_GUARD : 0,
    }),
  };
}

export type Controls = ReturnType<typeof controlsOf>;

/** Passes what happens in a well on to the view, while there is one. */
export function relay<Values extends unknown[]>() {
  let listener: ((...values: Values) => void) | undefined;
  return {
    send: (...values: Values) => listener?.(...values),
    listen(to: (...values: Values) => void): Unbind {
      listener = to;
      return () => (listener = undefined);
    },
  };
}
