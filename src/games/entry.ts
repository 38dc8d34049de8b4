import type { EarnedStickers, Sticker } from '../core/stickers';
import type { MenuRecords, Read } from '../storage/menu-records';
import { say, type IdAfter, type Phrase } from '../core/language/phrase';
import type { Preview } from '../platform/preview';
import type { Accent } from '../platform/theme';
import type { Host } from '../session/host';
import type { Mode } from '../session/mode';
import type { View } from '../stage/scene';
import type { IconName } from '../ui/icons';
import type { Panel } from '../ui/panel';

export const MODE_GROUPS = ['play', 'together', 'learn', 'school'] as const;

export interface ModeEntry {
  id: string;
  name: Phrase;
  /** A line on what it is. Its picture is `assets/modes/GAME-ID.svg`. */
  about: Phrase;
  group: (typeof MODE_GROUPS)[number];
  /** Where the game's card links to it: the link's short text. */
  link?: Phrase;
  /** Esc leaves this mode even while a dialog is open, where an exercise demands that. */
  leavesAtOnce?: boolean;
  /** Modes that differ only in this are one in the sheet, named `title`, with a switch between them. */
  variant?: { of: Phrase; title: Phrase };
}

export const modeOf = (
  id: IdAfter<'mode.name.'> & IdAfter<'mode.about.'>,
  group: ModeEntry['group'],
  link?: Phrase,
): ModeEntry => ({ id, group, link, name: say(`mode.name.${id}`), about: say(`mode.about.${id}`) });

export const schoolExercise = (about: Phrase): ModeEntry => ({
  id: 'classic',
  group: 'school',
  name: say('mode.name.classic'),
  about,
});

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
  | 'stickers'
  | 'menu';

/** By key or by format: what an entry holds, and its mode where the key does not end in one. */
export type StoredEntries = Record<string, [holding: Holding, mode?: string]>;

/** A mode at work, with its view and its panel. */
export interface Screen<M extends Mode = Mode> {
  mode: M;
  panel: Panel<Mode>;
  createView: (scene: never) => View;
}

/** Joins a mode to the view and the panel that show it. */
export function screenOf<M extends Mode>(
  createMode: (host: Host) => M,
  ModeView: new (scene: never, mode: NoInfer<M>) => View,
  panel: Panel<NoInfer<M>>,
) {
  return (host: Host): Screen<M> => {
    const mode = createMode(host);
    // The panel is only ever given this mode.
    return {
      mode,
      panel: panel as unknown as Panel<Mode>,
      createView: (scene: never) => new ModeView(scene, mode),
    };
  };
}

/** A game's screens, by the mode's id. Each mode that `Parcels` names must take its parcel in `receive`. */
export type Screens<Parcels> = Record<string, (host: Host) => Screen> & {
  [Id in keyof Parcels]?: (host: Host) => { mode: { receive: (parcel: Parcels[Id]) => unknown } };
};

interface Code {
  screens: Partial<Record<string, (host: Host) => Screen>>;
}

/** All that the arcade knows of a game. The first mode is the one that a bare route opens. */
export interface GameEntry {
  id: string;
  title: Phrase;
  /** The title in one word. */
  tag: Phrase;
  blurb: Phrase;
  icon: IconName;
  accent: Accent;
  modes: ModeEntry[];
  /** The game's code, with a screen for each mode. */
  load(): Promise<Code>;
  /** The screens that it leaves out, so that a first game starts sooner. */
  loadMore?: () => Promise<Code>;
  preview(): Promise<{ preview: Preview }>;
  /** Starts the worker that serves its `modes/jobs.ts`. */
  worker?: () => Worker;
  /** What the menu calls its record, if not "Best". */
  recordName?: Phrase;
  /** The mode that has the day's challenge. */
  dailyMode: string;
  /** What a link to a daily or a share opens if it names no mode, where the first mode was another once. */
  formerDefault?: string;
  /** What the challenge's result is, unless it is a time. */
  dailyFigure?: Phrase;
  /** The module of its stored formats, for merging a backup. */
  formats(): Promise<object>;
  menuRecords(): Promise<{ menuRecords: MenuRecords }>;
  /** Its page in the sticker book, and which of those its stored records prove. */
  stickers(): Promise<{ STICKERS: Sticker[]; provenBy: (read: Read) => EarnedStickers }>;
  stored: StoredEntries;
}
