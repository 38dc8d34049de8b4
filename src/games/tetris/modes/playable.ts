import type { AnySession } from '../../../session/session';
import type { PlayerInput } from './player-input';

/** What the keyboard and the gamepads need from any mode. A room's well can be neither paused nor begun again. */
export interface Steerable {
  session: { isOver: boolean; replay: { value?: object }; proceed?(): void; togglePause?(): void };
  /** The people who play on this device: one, or two friends. */
  players(): PlayerInput[];
  /** Whether the game takes the keys. It does during play and during the countdown. */
  isLive(): boolean;
  startAgain?(): void;
  /** Called when the player turns to something else, such as another window. */
  interrupt(): void;
}

/** What the cards over the well need besides. */
export interface Playable extends Steerable {
  session: Pick<
    AnySession,
    'countdown' | 'isOver' | 'isPaused' | 'pause' | 'proceed' | 'resume' | 'togglePause'
  > & { replay: { value?: object } };
  startAgain(): void;
}
