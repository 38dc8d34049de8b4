// Decides which maze the files that are dropped on the page belong to, or that the teacher must be asked.
import { hashOf, packBits } from '../../../../core/bytes';
import type { Phrase } from '../../../../core/language/phrase';
import type { Maze } from '../maze';
import { cellsOf } from '../reading/grid';
import { candidatesAmong, isUnsolved, type Candidate, type Screen } from './candidates';
import { hasSizeOf, isSolved } from './drawn-answer';
import { contentsOf, type Contents, type NamedBytes } from './contents';
import { isAnswerName, isMazeName } from './file-names';

export interface Choice {
  /** The maze on the screen comes first. */
  candidates: Candidate[];
  /** One of the candidates. It is undefined if the teacher has to be asked. */
  chosen?: Candidate;
  /** Files that are named as the maze, but cannot be read as one. */
  refused: { name: string; reason: Phrase }[];
}

/** How many answers were made for a candidate. */
export const matchesOf = ({ fitting, agreeing }: Candidate) => fitting.length + agreeing;

/** Whether a maze is the first rows of another, as a program that stopped half-way writes them. */
const isBeginningOf = (whole: Maze, { width, height, walls }: Maze) =>
  width === whole.width &&
  height < whole.height &&
  walls.every((wall, cell) => wall === whole.walls[cell]);

/** Groups the answers that do not fit a candidate by their walls, and returns the size of the largest group. */
function largestOtherGroup({ fitting }: Candidate, files: Contents[]): number {
  const groups = new Map<string, number>();
  for (const [file, { grid }] of files.entries()) {
    if (!grid || !isSolved(grid) || fitting.includes(file)) continue;
    const crosses = grid.glyphs.filter(({ symbol }) => 'Xx'.includes(symbol));
    const walls = [grid.width, grid.height, hashOf(packBits(cellsOf(grid, crosses)))].join();
    groups.set(walls, (groups.get(walls) ?? 0) + 1);
  }
  return Math.max(0, ...groups.values());
}

/** Returns the candidates that have some evidence: a maze's name, or answers that belong to them. */
function supportedCandidates(candidates: Candidate[], { isPlaceholder }: Screen): Candidate[] {
  const [onScreen, ...inFiles] = candidates;
  const named = inFiles.filter(({ isNamed, maze }) => isNamed && maze);
  if (onScreen.isNamed || matchesOf(onScreen) > 0) return [onScreen, ...named];
  if (inFiles.length === 0) return [onScreen];
  // To outweigh a maze that the teacher put on the screen, a file needs a name and an answer, or two answers.
  if (named.length > 0)
    return isPlaceholder || named.some(matchesOf) ? named : [onScreen, ...named];
  return inFiles.filter((each) => (isPlaceholder ? matchesOf(each) > 0 : each.fitting.length > 1));
}

function chosenAmong(candidates: Candidate[], files: Contents[], screen: Screen) {
  const supported = supportedCandidates(candidates, screen);
  if (supported.length !== 1) return undefined;
  const [candidate] = supported;
  const hasRival = candidates.some(
    (other) => other !== candidate && other.exact >= Math.max(1, candidate.exact),
  );
  const { maze, file, fitting, isNamed } = candidate;
  const isCutShort =
    maze &&
    fitting.length === 0 &&
    files.some(({ reading }) => reading && isBeginningOf(reading.maze, maze));
  // A half-written maze is often blocked, so "no solution" says little for a file without the maze's name.
  const matches = isNamed || file === undefined ? matchesOf(candidate) : fitting.length;
  // The name counts as one answer, so that a single stray answer casts no doubt on a file with a maze's name.
  const support = Math.max(matches, Number(isNamed));
  return hasRival || isCutShort || largestOtherGroup(candidate, files) > support
    ? undefined
    : candidate;
}

/** Chooses the maze for several files, which may include the maze itself. */
export function chooseMaze(dropped: NamedBytes[], screen: Screen): Choice {
  const files = dropped.map(contentsOf);
  const candidates = candidatesAmong(files, screen);
  const refused = files.flatMap(({ name, refusal }) =>
    refusal && isMazeName(name) ? { name, reason: refusal } : [],
  );
  const chosen = chosenAmong(candidates, files, screen);
  const isInDoubt = refused.length > 0 && chosen && !chosen.isNamed && matchesOf(chosen) === 0;
  return { candidates, chosen: isInDoubt ? undefined : chosen, refused };
}

/**
 * Decides what a single file is: a `maze` to open, an `answer` to the maze on the screen, or another maze that is
 * already `solved`. It is `unclear` if it looks like an answer, and opening it would replace the teacher's maze.
 */
export function classifyFile(dropped: NamedBytes, screen: Screen) {
  const contents = contentsOf(dropped);
  const { name, grid, reading, saysNoSolution } = contents;
  // Reading the screen's own file again takes time, and helps only with a grid of the same size.
  const opened = grid && hasSizeOf(screen.maze, grid) ? screen.opened : undefined;
  const [onScreen] = candidatesAmong([contents], { ...screen, opened });
  const hasPath = reading !== undefined && !isUnsolved(contents);
  const looksLikeAnswer =
    hasPath || (reading && (isAnswerName(name) || isBeginningOf(screen.maze, reading.maze)));
  let kind: 'maze' | 'answer' | 'solved' | 'unclear' = 'maze';
  if (saysNoSolution || onScreen.fitting.length > 0) kind = 'answer';
  else if (looksLikeAnswer && !screen.isPlaceholder) kind = 'unclear';
  else if (hasPath && !reading.doubt) kind = 'solved';
  return { kind, onScreen, maze: reading?.maze };
}
