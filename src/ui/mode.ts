import type { FunctionComponent } from 'preact';
import type { MenuRecords } from '../core/menu-records';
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
  files?: Opener;
  /** What a share link holds: a file that `files.open` takes. */
  shared?(): SharedFile;
  /** Where there is not always something to share. */
  canShare?(): boolean;
  /** For the menu: whether there is a game to continue, and the record to show. */
  standing?(): { underWay: boolean; best?: string };
  daily?: Daily;
  help: { rules: Phrase[]; keys(): [keys: string, does: Phrase][] };
}

/** The day's challenge. A day is `YYYY-MM-DD`. */
export interface Daily {
  begin(day: string): Promise<void>;
  isInPlay(day: string): boolean;
  /** A short text for the game in play, once it is over. */
  result(): string | undefined;
}

export interface Opener {
  accept?: string;
  maxBytes: number;
  /** `open` replaces nothing of the player's without asking, so a link need not ask as well. */
  isCareful?: boolean;
  open(file: OpenedFile): Promise<void> | void;
}

export interface SharedFile {
  name: string;
  content: BlobPart;
  /** What the link holds, if not simply what is on the screen. */
  about?: Phrase;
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

type Holding =
  | 'game'
  | 'settings'
  | 'records'
  | 'saves'
  | 'replays'
  | 'tables'
  | 'pictures'
  | 'drawing'
  | 'maze'
  | 'days'
  | 'menu';

/** By key or by format: what an entry holds, and its mode where the key does not end in one. */
export type StoredEntries = Record<string, [holding: Holding, mode?: string]>;

/** All that the arcade knows of a game. The first mode is the one that a bare route opens. */
export interface GameEntry {
  id: string;
  title: Phrase;
  blurb: Phrase;
  accent: Accent;
  preview(): Promise<{ preview: Preview }>;
  modes: ModeEntry[];
  /** What the menu calls the record in a mode's `standing`, if not "Best". */
  recordName?: Phrase;
  /** The mode that has the day's challenge. */
  dailyMode: string;
  /** What the challenge's result is, unless it is a time. */
  dailyFigure?: Phrase;
  /** The module of its stored formats, for merging a backup. */
  formats(): Promise<object>;
  menuRecords(): Promise<{ menuRecords: MenuRecords }>;
  stored: StoredEntries;
}
