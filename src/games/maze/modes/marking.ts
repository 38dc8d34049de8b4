// What the answer checker gives the page to show: a table of verdicts, or a question.
import type { Phrase } from '../../../core/language/phrase';
import type { Opener } from '../../../session/files';
import type { Choice } from '../rules/checking/choice';
import type { Report } from '../rules/checking/files';
import type { Maze } from '../rules/maze';

export const ENDS = ['own', 'corners'] as const;

export type Ends = (typeof ENDS)[number];

/** Where a maze is from. An answer's own maze cannot show whether its walls were changed. */
export type Source = { kind: 'screen' | 'answer' } | { kind: 'file'; name: string };

/** Judged answers, waiting to be shown. */
export interface Marking extends Report {
  maze: Maze;
  source: Source;
  /** The names of the files that are mazes, and were not judged. */
  leftOut: string[];
  /** Goes on to our own way through the maze. */
  solve: () => void;
  chooseAgain: () => void;
  /** Which ends were used, where the school exercise was given a maze with ends of its own. */
  ends?: Ends;
  /** Shows the verdicts for the other ends. */
  switchEnds?: () => void;
}

export interface MazeOption {
  /** The name of its file. Undefined for the maze on the screen. */
  name?: string;
  /** Stands for the name, where the options are one maze with different ends. */
  title?: Phrase;
  /** Undefined for a picture. */
  maze?: Maze;
  /** How many of the answers were made for it. Undefined where the file is opened, and nothing is judged. */
  matches?: number;
  choose: () => void;
}

/** The question which maze is meant, waiting to be asked. */
export interface MazeQuestion {
  text: Phrase;
  options: MazeOption[];
  refused: Choice['refused'];
  /** Takes a maze that is not among the files. */
  otherFile: Opener;
}
