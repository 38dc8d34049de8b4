import type { MenuRecords } from '../core/menu-records';
import type { Phrase } from '../core/phrase';
import type { Preview } from '../platform/preview';
import type { Accent } from '../platform/theme';
import type { Host } from '../session/host';
import type { Mode } from '../session/mode';
import type { View } from '../stage/scene';
import type { Panel } from '../ui/panel';

export interface ModeEntry {
  id: string;
  name: Phrase;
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

/** A mode at work, with its view and its panel. */
export interface Screen {
  mode: Mode;
  panel: Panel<Mode>;
  createView: (scene: never) => View;
}

/** Joins a mode to the view and the panel that show it. */
export function screenOf<M extends Mode>(
  createMode: (host: Host) => M,
  ModeView: new (scene: never, mode: NoInfer<M>) => View,
  panel: Panel<NoInfer<M>>,
) {
  return (host: Host): Screen => {
    const mode = createMode(host);
    // The panel is only ever given this mode.
    return {
      mode,
      panel: panel as unknown as Panel<Mode>,
      createView: (scene: never) => new ModeView(scene, mode),
    };
  };
}

/** All that the arcade knows of a game. The first mode is the one that a bare route opens. */
export interface GameEntry {
  id: string;
  title: Phrase;
  blurb: Phrase;
  accent: Accent;
  modes: ModeEntry[];
  /** The game's code, with a screen for each mode. */
  load(): Promise<{ screens: Partial<Record<string, (host: Host) => Screen>> }>;
  preview(): Promise<{ preview: Preview }>;
  /** Starts the worker that serves its `modes/jobs.ts`. */
  worker?: () => Worker;
  /** What the menu calls its record, if not "Best". */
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
