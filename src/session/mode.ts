import type { Phrase } from '../core/language/phrase';
import type { Unbind } from '../core/unbind';
import { Session } from './session';
import type { Workspace } from './workspace';

/** One way to play a game, as the arcade sees it. Its view and its panel know more of it. */
export interface Mode {
  session: Pick<Workspace<unknown>, 'open' | 'replay' | 'stopWatching'> & {
    readonly isUnderWay?: boolean;
    openDaily?(day?: string): Promise<void>;
  };
  /** Starts what runs only while the mode is on the screen. */
  open?(): Unbind | undefined;
  files?: Opener;
  /** What a share link holds: a file that `files.open` takes. */
  shared?(): SharedFile;
  /** Where there is not always something to share. */
  canShare?(): boolean;
  /** Takes what another mode of the game hands over. */
  receive?(parcel: never): unknown;
  /** For Esc: ends a state within the mode, such as a test play. Returns false if there was none. */
  goBack?(): boolean;
  /** Which of the game's records the menu shows after this mode. */
  recordId?(): string;
}

/** Nothing for a mode that is neither won nor lost. */
export const sessionOf = ({ session }: Mode) =>
  session instanceof Session ? (session as Session<unknown>) : undefined;

export interface OpenedFile {
  name: string;
  /** The media type, where it is known. */
  type: string;
  origin: { kind: 'file' | 'link' };
  bytes: Uint8Array<ArrayBuffer>;
  text(): string;
}

export interface Opener {
  accept?: string;
  maxBytes: number;
  open(file: OpenedFile): unknown;
  /** Where several files at once mean something. */
  openAll?(files: OpenedFile[]): unknown;
}

export interface SharedFile {
  name: string;
  content: string | Uint8Array<ArrayBuffer>;
  /** What the link holds, if not simply what is on the screen. */
  about?: Phrase;
  /** The mode that opens it, if not this one. */
  opensIn?: string;
}
