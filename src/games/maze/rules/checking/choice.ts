// Decides which maze the teacher chose, and knows when that is unclear.
import { hashOf, packBits } from '../../../../core/bytes';
import type { Phrase } from '../../../../core/language/phrase';
import type { Maze } from '../maze';
import { cellsOf } from '../reading/grid';
import { candidatesAmong, isUnsolved, type Candidate, type Screen } from './candidates';
import { hasSizeOf, isSolved } from './drawing';
import { contentsOf, type Contents, type NamedBytes } from './files';
import { isAnswerName, isMazeName } from './names';

export interface Choice {
  /** The maze on the screen comes first. */
  candidates: Candidate[];
  /** One of them. Undefined if the teacher has to be asked. */
  chosen?: Candidate;
  /** Files that are named as the maze, but cannot be read as one. */
  refused: { name: string; reason: Phrase }[];
}

export const matchesOf = ({ fitting, agreeing }: Candidate) => fitting.length + agreeing;

/** Whether a maze is the first rows of another, as a program that stopped half-way writes them. */
const isBeginningOf = (whole: Maze, { width, height, walls }: Maze) =>
  width === whole.width &&
  height < whole.height &&
  walls.every((wall, cell) => wall === whole.walls[cell]);

/** Of the answers that do not fit a candidate, the most that have the same walls as each other. */
function dissentFrom({ fitting }: Candidate, files: Contents[]): number {
  const groups = new Map<string, number>();
  for (const [file, { grid }] of files.entries()) {
    if (!grid || !isSolved(grid) || fitting.includes(file)) continue;
    const crosses = grid.signs.filter(({ symbol }) => 'Xx'.includes(symbol));
    const key = [grid.width, grid.height, hashOf(packBits(cellsOf(grid, crosses)))].join();
    groups.set(key, (groups.get(key) ?? 0) + 1);
  }
  return Math.max(0, ...groups.values());
}

/** The candidates that something speaks for: a name, or answers that belong to them. */
function claimantsAmong(candidates: Candidate[], { isPlaceholder }: Screen): Candidate[] {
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
  const claimants = claimantsAmong(candidates, screen);
  if (claimants.length !== 1) return undefined;
  const [claimant] = claimants;
  const hasRival = candidates.some(
    (other) => other !== claimant && other.exact >= Math.max(1, claimant.exact),
  );
  const { maze, file, fitting, isNamed } = claimant;
  const isCutShort =
    maze &&
    fitting.length === 0 &&
    files.some(({ reading }) => reading && isBeginningOf(reading.maze, maze));
  // A half-written maze is often blocked, so "no solution" says little for a file without the maze's name.
  const matches = isNamed || file === undefined ? matchesOf(claimant) : fitting.length;
  // One odd answer casts no doubt on a maze that is named as such.
  const support = Math.max(matches, Number(isNamed));
  return hasRival || isCutShort || dissentFrom(claimant, files) > support ? undefined : claimant;
}

/** For several files, which may include the maze. */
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
 * What one file by itself is: a `maze` to open, an `answer` to the maze on the screen, or a `solved` maze of
 * its own. It is `unclear` if it looks like an answer, and opening it would replace the teacher's maze.
 */
export function sortOneFile(dropped: NamedBytes, screen: Screen) {
  const contents = contentsOf(dropped);
  const { name, grid, reading, saysNoSolution } = contents;
  // Reading the screen's own file again takes time, and helps only with a grid of the same size.
  const opened = grid && hasSizeOf(screen.maze, grid) ? screen.opened : undefined;
  const [onScreen] = candidatesAmong([contents], { ...screen, opened });
  const hasWay = reading !== undefined && !isUnsolved(contents);
  const looksLikeAnswer =
    hasWay || (reading && (isAnswerName(name) || isBeginningOf(screen.maze, reading.maze)));
  let kind: 'maze' | 'answer' | 'solved' | 'unclear' = 'maze';
  if (saysNoSolution || onScreen.fitting.length > 0) kind = 'answer';
  else if (looksLikeAnswer && !screen.isPlaceholder) kind = 'unclear';
  else if (hasWay && !reading.doubt) kind = 'solved';
  return { kind, onScreen, maze: reading?.maze };
}
