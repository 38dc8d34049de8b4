import type { AnySession } from '../../../session/session';
import type { PlayerInput } from './player-input';

/** What the keyboard, the gamepads and the cards over the well need from any mode. */
export interface Playable {
  session: Pick<
    AnySession,
    'countdown' | 'isOver' | 'isPaused' | 'pause' | 'proceed' | 'resume' | 'togglePause'
  > & { replay: { value?: object } };
  /** The people who play on this device: one, or two friends. */
  players(): PlayerInput[];
  /** Whether the game takes the keys. It does during play and during the countdown. */
  isLive(): boolean;
  startAgain(): void;
  /** Called when the player turns to something else, such as another window. */
  interrupt(): void;
}
