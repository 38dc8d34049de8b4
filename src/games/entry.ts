import type { EarnedStickers, Sticker } from '../core/stickers';
import type { Sheet } from '../session/exercise/sheet';
import type { MenuRecords, Read } from '../storage/menu-records';
import { say, type IdAfter, type Phrase } from '../core/language/phrase';
import type { Brush } from '../platform/brush';
import type { Preview } from '../platform/preview';
import type { Accent, Palette } from '../platform/theme';
import type { Host } from '../session/host';
import type { Mode } from '../session/mode';
import type { View } from '../stage/scene';
import type { Store } from '../storage/store';
import type { IconName } from '../ui/icons';
import type { Panel } from '../ui/panel';
import type { RoomScreens } from './room-entry';

/** The groups in a game's own list of modes. */
export const GAME_GROUPS = ['play', 'together', 'learn'] as const;
/** The groups that the Classroom lists: school exercises, laboratories and tools. */
export const CLASSROOM_GROUPS = ['school', 'lab', 'tool'] as const;

export interface ModeEntry {
  id: string;
  name: Phrase;
  /** One line that describes the mode. Its picture is `assets/modes/GAME-ID.svg`. */
  about: Phrase;
  group: (typeof GAME_GROUPS | typeof CLASSROOM_GROUPS)[number];
  /** The id of the mode whose map or tabs lead to this one. Such a mode has no row of its own in any list. */
  reachedFrom?: string;
  /** What the Classroom calls it, if its entry there also stands for other modes or must name the game. */
  door?: { name: Phrase; about: Phrase };
  /** The short text of its link on the game's card in the menu. Without this, the card has no link to it. */
  link?: Phrase;
  /** Its final board shows the solution of a level that everyone gets, so a shared picture leaves the board out. */
  endsOnSolution?: boolean;
  /** Esc leaves this mode even while a dialog is open. Some school exercises demand that. */
  leavesAtOnce?: boolean;
  /**
   * Modes that differ in one setting share a row named `title` in the list of modes, with a switch for that setting.
   */
  variant?: { of: Phrase; title: Phrase };
}

export const isForClassroom = ({ group }: ModeEntry) =>
  CLASSROOM_GROUPS.some((each) => each === group);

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
  | 'looks'
  | 'answers'
  | 'rooms'
  | 'ticks'
  | 'menu';

/** Names stored entries for the player, by key or by format: what each holds, and its mode if the key does not say. */
export type StoredEntries = Record<string, [holding: Holding, mode?: string]>;

/** A running mode, with its view and its panel. */
export interface Screen<M extends Mode = Mode> {
  mode: M;
  panel: Panel<Mode>;
  /** Resolves to the function that makes the mode's view in its scene. */
  loadView: () => Promise<(scene: never) => View>;
}

type ViewOf<M> = new (scene: never, mode: M) => View;

/** Joins a mode to the view and the panel that show it. */
export const screenOf = <M extends Mode>(
  createMode: (host: Host) => M,
  ModeView: ViewOf<NoInfer<M>>,
  panel: Panel<NoInfer<M>>,
) => lazyScreenOf(createMode, () => Promise.resolve(ModeView), panel);

/**
 * The same, for a game's first mode. Only the view needs Phaser, so with the view in a script of its own, the mode and
 * its panel can start while Phaser is still downloading.
 */
export function lazyScreenOf<M extends Mode>(
  createMode: (host: Host) => M,
  loadView: () => Promise<ViewOf<NoInfer<M>>>,
  panel: Panel<NoInfer<M>>,
) {
  return (host: Host): Screen<M> => {
    const mode = createMode(host);
    // The panel is only ever given this mode.
    return {
      mode,
      panel: panel as unknown as Panel<Mode>,
      loadView: () => loadView().then((ModeView) => (scene: never) => new ModeView(scene, mode)),
    };
  };
}

/** A game's screens, by the mode's id. Each mode that `Parcels` names must take its parcel in `receive`. */
export type Screens<Parcels> = Record<string, (host: Host) => Screen> & {
  [Id in keyof Parcels]?: (host: Host) => { mode: { receive: (parcel: Parcels[Id]) => unknown } };
};

interface Code {
  screens: Partial<Record<string, (host: Host) => Screen>>;
  /** Loads the rarer screens, which are left out of these so that a first game starts sooner. */
  loadMore?: () => Promise<Code>;
  /** Loads the sheet of the school exercise, if that is among these screens. Its scripts play that screen's mode. */
  loadSheet?: () => Promise<{ sheet: Sheet<never> }>;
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
  preview(): Promise<{ preview: Preview }>;
  /** Its screens in a room. */
  room(): Promise<{ screens: RoomScreens }>;
  /** Starts the worker that serves its `modes/jobs.ts`. */
  worker: () => Worker;
  /** What the menu calls its record, if not "Best". */
  recordName?: Phrase;
  /** The mode that has the day's challenge. */
  dailyMode: string;
  /**
   * The mode that a link to a daily or a share opens if it names none. Such links were made when this was the first
   * mode.
   */
  formerDefault?: string;
  /** The label for the result of the daily challenge, if that is not a time. */
  dailyFigure?: Phrase;
  /** The module of its stored formats, for merging a backup. */
  formats(): Promise<object>;
  menuRecords(): Promise<{ menuRecords: MenuRecords }>;
  /** The game's stickers, and a function that finds those which its stored records prove. */
  stickers(): Promise<{ STICKERS: Sticker[]; provenBy: (read: Read) => EarnedStickers }>;
  /** Paints samples of the skins that `core/skins.ts` lists for the game. */
  skins?: () => Promise<{
    paintSkin: (brush: Brush, skin: never, palette: Palette) => void | Promise<void>;
  }>;
  /** The key of its campaign's table of bests, whose stars earn looks. */
  stars: string;
  /** Loads the dialog that prints the game's worksheets. */
  worksheets?: () => Promise<{ openWorksheets: () => void }>;
  /** Loads the dialog that marks a class's answers to the game's exercise. */
  marking?: () => Promise<{ openMarking: (source: { dropped?: FileSystemEntry[] }) => void }>;
  stored: StoredEntries;
  /** Moves entries out of keys that the game no longer uses, once they are loaded. Resolves to whether it set any aside. */
  migrate?: (store: Store, now: number) => Promise<boolean>;
}
