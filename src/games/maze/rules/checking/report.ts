import { decodeText } from '../../../../core/text/text';
import { LARGEST_SIDE, type Maze } from '../maze';
import { judgeFor } from './check';
import type { Symbols } from './drawn-answer';
import type { NamedBytes } from './contents';
import type { Verdict } from './verdict';

/** The verdicts on a class's answers. `shortest` is the maze's fewest steps, or undefined if it has no path. */
export interface Report {
  shortest?: number;
  answers: { name: string; verdict: Verdict }[];
}

export function reportOn(files: NamedBytes[], maze: Maze, own?: Symbols): Report {
  const { check, shortest } = judgeFor(maze, LARGEST_SIDE.page, own);
  const answers = files.map(({ name, bytes }) => ({
    name,
    verdict: check(() => decodeText(bytes)),
  }));
  return { shortest, answers };
}
