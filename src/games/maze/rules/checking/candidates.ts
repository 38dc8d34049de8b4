// Lists the mazes that a teacher may mean: the one on the screen, and those among the dropped files.
import { sameBytes } from '../../../../core/bytes';
import { breadthFirst } from '../solving/breadth-first';
import type { Maze } from '../maze';
import { hasSizeOf, isSolved, symbolsOf, type Symbols } from './drawn-answer';
import { contentsOf, fitOf, type Contents, type NamedBytes } from './contents';
import { isMazeName, stemOf } from './file-names';

export interface Screen {
  maze: Maze;
  /** True if the page made the maze for a first visit, and nobody has saved, printed or shared it. */
  isPlaceholder: boolean;
  /** The file that was opened last. If it is this maze, it tells the maze's name and symbols. */
  opened?: NamedBytes;
}

export interface Candidate {
  /** The index of its file. It is undefined for the maze on the screen. */
  file?: number;
  /** It is undefined for a picture, which is read only once it is chosen. */
  maze?: Maze;
  symbols?: Symbols;
  /** Whether one of its files has a maze's usual name, such as `labirent.txt`. */
  isNamed: boolean;
  /** The indexes of the files that are this maze or a copy of it, and so are not answers. */
  copies: number[];
  /** The indexes of the files that draw a path on the same walls, or on nearly the same. */
  fitting: number[];
  /** How many of those have exactly its walls. */
  exact: number;
  /** If the maze has no solution, how many files say so. */
  agreeing: number;
}

/** A candidate before its answers are counted. `stem` is the name by which its copies are recognised. */
type Source = Omit<Candidate, 'fitting' | 'exact' | 'agreeing'> & { stem?: string };

/** Whether a file may be a maze that was handed out, because it has no path in it. Any picture may be. */
export const isUnsolved = ({ reading, isPicture }: Contents) =>
  reading ? !isSolved(reading.grid) : isPicture === true;

const isAnswerTo = ({ maze, symbols }: Source, contents: Contents) =>
  maze !== undefined && fitOf(contents, maze, symbols) !== undefined;

/** Whether a file holds this maze. An ambiguous file does if it can be read as this maze. */
function holds({ reading }: Contents, maze: Maze | undefined): boolean {
  if (!reading || !maze || !hasSizeOf(maze, reading.maze)) return false;
  if (reading.doubt) return symbolsOf(reading.grid, maze) !== undefined;
  const { walls, start, end } = reading.maze;
  return start === maze.start && end === maze.end && sameBytes(walls, maze.walls);
}

function screenSource({ maze, opened }: Screen): Source {
  const source: Source = { maze, isNamed: false, copies: [] };
  if (!opened) return source;
  const { reading, name } = contentsOf(opened);
  const symbols = reading && symbolsOf(reading.grid, maze);
  if (!symbols) return source;
  return { ...source, symbols, stem: stemOf(name) };
}

function fileSource({ name, reading }: Contents, file: number): Source {
  return {
    file,
    maze: reading?.maze,
    symbols: reading && symbolsOf(reading.grid, reading.maze),
    isNamed: isMazeName(name),
    copies: [file],
    stem: stemOf(name),
  };
}

function sourcesAmong(files: Contents[], screen: Screen): Source[] {
  const sources = [screenSource(screen)];
  // Likely originals come first. A maze has fewer symbols than an answer to it, and a shorter name than its copy.
  const ranked = [...files.entries()]
    .filter(([, contents]) => isUnsolved(contents))
    // Any line of text or numbers can be read as a maze of one row, so such a file needs a maze's name.
    .filter(([, { name, grid }]) => grid?.height !== 1 || isMazeName(name))
    .sort(
      ([, a], [, b]) =>
        Number(isMazeName(b.name)) - Number(isMazeName(a.name)) ||
        (a.grid?.glyphs.length ?? 0) - (b.grid?.glyphs.length ?? 0) ||
        a.name.length - b.name.length,
    );
  for (const [file, contents] of ranked) {
    if (sources.some((source) => isAnswerTo(source, contents))) continue;
    const own = fileSource(contents, file);
    const same = sources.filter(({ maze }) => holds(contents, maze));
    const original = same.find(({ stem }) => own.isNamed || stem === own.stem);
    if (original) {
      original.copies.push(file);
      original.isNamed ||= own.isNamed;
      original.symbols ??= own.symbols;
    } else if (!same.some(({ file: place, isNamed }) => isNamed || place === undefined)) {
      // A file that repeats a known maze under another name is left out: a pupil has handed it back unchanged.
      sources.push(own);
    }
  }
  // An answer in its maze's own symbols looks like a maze, and may have been listed before its real maze was.
  return sources.filter(
    ({ file }) =>
      file === undefined ||
      !sources.some((other) => other.file !== file && isAnswerTo(other, files[file])),
  );
}

/** The first candidate is always the maze on the screen. */
export function candidatesAmong(files: Contents[], screen: Screen): Candidate[] {
  const sentences = files.filter(({ saysNoSolution }) => saysNoSolution).length;
  return sourcesAmong(files, screen).map((source) => {
    const { maze, symbols } = source;
    const fits = files.map((contents) => maze && fitOf(contents, maze, symbols));
    return {
      ...source,
      fitting: [...fits.keys()].filter((file) => fits[file]),
      exact: fits.filter((fit) => fit === 'exact').length,
      agreeing: sentences > 0 && maze && !breadthFirst(maze) ? sentences : 0,
    };
  });
}
