import type { ComponentChildren } from 'preact';
import type { Phrase } from '../../core/language/phrase';
import type { Landscape } from '../../platform/scenery/grounds';
import type { Prop } from '../../platform/scenery/landscapes';

/** A stop on the path that is no level. */
export interface OtherStop {
  label: Phrase;
  run: () => void;
}

/** A group of levels that share an idea or a look. */
export interface Chapter<Level> {
  name: Phrase;
  landscape: Landscape;
  levels: readonly Level[];
  /** A stop that comes after the levels. */
  extra?: OtherStop;
}

export interface MapProps<Level> {
  campaign: {
    starsOn(level: { id: string }): number;
    starsText(levels: readonly { id: string }[]): string;
    numberOf(level: { id: string }): number;
  };
  chapters: Chapter<Level>[];
  /** The id of the level in play, which has the marker. */
  currentId?: string;
  /** A level's name for a screen reader. */
  labelOf: (level: Level, stars: number) => Phrase;
  /** The number on a level's stop. The default is its number in the campaign. */
  numberOf?: (level: Level) => number;
  /** A name to show under a level's stop. */
  captionOf?: (level: Level) => Phrase;
  /** A level with a picture is a signboard, and one without is a stepping stone. */
  pictureOf?: (level: Level) => ComponentChildren;
  /** The game's own props, which stand in every landscape. */
  guests?: Prop[];
  /** Where the path ends, such as an Endless. It stays in sight while the map scrolls. */
  lastStop?: {
    title?: Phrase;
    choices: OtherStop[];
    /** Its choices open no other mode, so an embedded page shows them too. */
    staysInMode?: boolean;
  };
  onPick: (level: Level) => void;
}
