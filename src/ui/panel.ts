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
  /** The content of the result card. The card's main button is the action of `status`. */
  result?(mode: M): ResultDetails;
  Score: Part<M>;
  Actions: Part<M>;
  /** Shown beside the field, or in a sheet on a phone. */
  Options?: Part<M>;
  /** What the Files menu holds. */
  Files?: Part<M>;
  /** One row for choosing the difficulty, the level or the opponent. It folds into the options once a game is under way. */
  Setup?: Part<M>;
  /** Whether `Setup` is needed during play, and so must not fold away. */
  keepsSetup?(mode: M): boolean;
  /** Shown under the field. */
  Dock?: Part<M>;
  /** Shown over the field. */
  Overlay?: Part<M>;
  /** The keys for the panel's buttons. The view binds the keys that play the game. */
  shortcuts?(mode: M): Shortcuts;
  help(mode: M): HelpPage;
}

export interface HelpPage {
  rules: Phrase[];
  keys: [keys: string, does: Phrase][];
}

export interface ResultDetails {
  title: Phrase;
  /** The main figure, if that is not the one that a challenge compares. */
  figure?: { value: Text; unit?: Phrase };
  stars?: number;
  signature?: { text: Phrase; meaning: Phrase };
  remarks?: Phrase[];
  /** A second button, such as "Try again". */
  otherStep?: NoticeAction;
  /** A button that opens a review of the game. */
  review?: NoticeAction;
  /** More figures for experts, which are folded away at first. */
  figures?: [name: string, label: Phrase, value: Text][];
}
