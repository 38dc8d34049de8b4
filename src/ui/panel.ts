import type { FunctionComponent } from 'preact';
import type { Phrase } from '../core/phrase';
import type { Shortcuts } from '../platform/keys';
import type { Notice } from './notice';

type Part<M> = FunctionComponent<{ mode: M }>;

/** What a mode puts in each part of the screen around its field. */
export interface Panel<M> {
  /** The tip or the result that the status line shows when nothing else is being said. */
  status(mode: M): Notice;
  Score: Part<M>;
  Actions: Part<M>;
  /** Beside the field, or in a sheet on a phone. */
  Options: Part<M>;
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
