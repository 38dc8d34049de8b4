// What the answer checker gives the page to show: a table of verdicts, or the question which maze is meant.
import type { Phrase } from '../../../core/language/phrase';
import type { Opener } from '../../../session/files';
import type { Choice } from '../rules/checking/choose-maze';
import type { Report } from '../rules/checking/report';
import type { Maze } from '../rules/maze';

export const ENDS = ['own', 'corners'] as const;

export type Ends = (typeof ENDS)[number];

/** Where the maze came from. If it was read from the answer itself, changed walls cannot be detected. */
export type Source = { kind: 'screen' | 'answer' } | { kind: 'file'; name: string };

/** Judged answers, waiting to be shown. */
export interface AnswerTable extends Report {
  maze: Maze;
  source: Source;
  /** The names of the files that are mazes, and were not judged. */
  leftOut: string[];
  /** Shows the arcade's own solution of the maze. */
  solve: () => void;
  chooseAgain: () => void;
  /** Which ends were used, where the school exercise was given a maze with ends of its own. */
  ends?: Ends;
  /** Shows the verdicts for the other ends. */
  switchEnds?: () => void;
}

export interface MazeOption {
  /** The name of its file. It is undefined for the maze on the screen. */
  name?: string;
  /** It is shown instead of a name when the options are one maze with different ends. */
  title?: Phrase;
  /** It is undefined for a picture, which has not been read yet. */
  maze?: Maze;
  /** How many answers were made for it. It is undefined for the option that opens the file and judges nothing. */
  matches?: number;
  choose: () => void;
}

/** The question which maze is meant, waiting to be asked. */
export interface MazeQuestion {
  text: Phrase;
  options: MazeOption[];
  refused: Choice['refused'];
  /** Opens a maze that is not among the files. */
  otherFile: Opener;
}
