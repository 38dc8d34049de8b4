import type { FunctionComponent } from 'preact';
import type { Phrase, Text } from '../core/language/phrase';
import type { Shortcuts } from '../platform/keys';
import type { NoticeAction } from '../session/host';
import type { Notice } from './notice';

type Part<M> = FunctionComponent<{ mode: M }>;

/** What a mode puts in each part of the screen around its field. */
export interface Panel<M> {
  /** The tip or the result that the status line shows when nothing else is being said. */
  status(mode: M): Notice;
  /** What the result card says of a game that has ended. Its next step is the status's action. */
  result?(mode: M): ResultDetails;
  Score: Part<M>;
  Actions: Part<M>;
  /** Beside the field, or in a sheet on a phone. */
  Options?: Part<M>;
  /** What the Files menu holds. */
  Files?: Part<M>;
  /** Above the field: the difficulty, the level or the opponent. */
  Setup?: Part<M>;
  /** Under the field. */
  Dock?: Part<M>;
  /** Over the field. */
  Overlay?: Part<M>;
  /** Keys that work the panel. Those that play are the view's. */
  shortcuts?(mode: M): Shortcuts;
  help(mode: M): HelpPage;
}

export interface HelpPage {
  rules: Phrase[];
  keys: [keys: string, does: Phrase][];
}

export interface ResultDetails {
  title: Phrase;
  /** The figure that matters, where it is not the one that a challenge compares. */
  figure?: { value: Text; unit?: Phrase };
  stars?: number;
  signature?: { text: Phrase; meaning: Phrase };
  remarks?: Phrase[];
  /** A second way to go on. */
  otherStep?: NoticeAction;
  /** A way to learn from the game. */
  review?: NoticeAction;
  /** For experts, folded away. */
  figures?: [name: string, label: Phrase, value: Text][];
}
