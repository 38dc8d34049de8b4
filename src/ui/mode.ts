import type { FunctionComponent } from 'preact';
import type { Phrase } from '../core/phrase';
import type { OpenedFile } from '../platform/files';
import type { Brush } from '../stage/brush';
import type { StageScene } from '../stage/scene';
import type { Notice } from './notice';
import type { Accent, Palette } from './theme';

/** One way to play a game: its scene, and what it puts in each part of the screen. */
export interface Mode {
  scene(): StageScene;
  /** The tip or the result that the status line shows when nothing else is being said. */
  status(): Notice;
  Score: FunctionComponent;
  Actions: FunctionComponent;
  Panel: FunctionComponent;
  /** Under the field. */
  Dock?: FunctionComponent;
  /** Over the field. */
  Overlay?: FunctionComponent;
  files?: { accept?: string; maxBytes: number; open(file: OpenedFile): Promise<void> | void };
  /** What a share link holds: a file that `files.open` takes. Nothing while there is none to share. */
  shared?(): (() => SharedFile) | undefined;
  /** For the menu: whether there is a game to continue, and the record to show. */
  standing?(): { underWay: boolean; best?: string };
  /** The day's challenge. `result` is a short text once the game in play is that challenge, and over. */
  daily?: { start(day: string): Promise<void> | void; result(day: string): string | undefined };
  help: { rules: Phrase[]; keys(): [keys: string, does: Phrase][] };
}

export interface SharedFile {
  name: string;
  content: BlobPart;
  /** The mode that opens it, if not this one. */
  opensIn?: string;
}

export const PREVIEW = { width: 160, height: 120 };

/** Paints a moment of a game's living picture in a box of `PREVIEW` units. */
export type Preview = (brush: Brush, seconds: number, palette: Palette) => void;

export interface ModeEntry {
  id: string;
  name: Phrase;
  load(): Promise<{ mode: Mode }>;
}

/** All that the arcade knows of a game. The first mode is the one that a bare route opens. */
export interface GameEntry {
  id: string;
  title: Phrase;
  blurb: Phrase;
  accent: Accent;
  preview(): Promise<{ preview: Preview }>;
  modes: ModeEntry[];
  /** The mode that has the day's challenge. */
  dailyMode: string;
  /** The module of its stored formats, for merging a backup. */
  formats(): Promise<object>;
}
