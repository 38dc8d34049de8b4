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
  help: { rules: Phrase[]; keys(): [keys: string, does: Phrase][] };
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
}
