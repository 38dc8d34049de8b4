import type { Unbind } from '../core/unbind';
import type { BaseSession } from './base-session';
import type { Opener, SharedFile } from './files';
import { Session, type AnySession } from './session';

/** One way to play a game, as the arcade sees it. Every mode is a class. Its view and its panel know more of it. */
export interface Mode {
  session: Pick<BaseSession<unknown, unknown>, 'open' | 'replay' | 'stopWatching'> & {
    readonly isUnderWay?: boolean;
    openDaily?(day?: string): Promise<void>;
  };
  /** Starts what runs only while the mode is on the screen. */
  open?(): Unbind | undefined;
  files?: Opener;
  /** What a share link holds: a file that `files.open` takes. */
  shared?(): SharedFile;
  /** For a mode that does not always have something to share. */
  canShare?(): boolean;
  /** Takes what another mode of the game hands over. See `handover.ts`. */
  receive?(parcel: never): unknown;
  /** For Esc: ends a state within the mode, such as a test play. Returns false if there was none. */
  goBack?(): boolean;
  /** How tense the game is, from 0 to 1. The music follows it. The default is the rules' progress. */
  tension?(): number;
  /** Which of the game's records the menu shows after this mode. */
  recordId?(): string;
}

/** Returns undefined for a mode that is neither won nor lost. */
export const sessionOf = ({ session }: Mode) =>
  session instanceof Session ? (session as AnySession) : undefined;
