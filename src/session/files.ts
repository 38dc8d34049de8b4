import type { Phrase } from '../core/language/phrase';

export interface OpenedFile {
  name: string;
  /** The media type, where it is known. */
  type: string;
  origin: { kind: 'file' | 'link' };
  bytes: Uint8Array<ArrayBuffer>;
  text(): string;
}

/** How a mode opens the files that are chosen, dropped or pasted, and the ones that links hold. */
export interface Opener {
  accept?: string;
  maxBytes: number;
  /** A lower limit for what a link may unpack to, where the usual one is too much to read at once. */
  maxLinkBytes?: number;
  open(file: OpenedFile): unknown;
  /** For a mode that can use several files at once. */
  openAll?(files: OpenedFile[]): unknown;
}

export interface SharedFile {
  name: string;
  content: string | Uint8Array<ArrayBuffer>;
  /** Tells the player what the link holds, if that is not simply what is on the screen. */
  about?: Phrase;
  /** The mode that opens it, if that is another one. */
  opensIn?: string;
}
