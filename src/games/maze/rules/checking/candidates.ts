// The mazes that a teacher may mean: the one on the screen, and those among the dropped files.
import { sameBytes } from '../../../../core/bytes';
import { breadthFirst } from '../solving/breadth-first';
import type { Maze } from '../maze';
import { hasSizeOf, isSolved, symbolsOf, type Symbols } from './drawing';
import { contentsOf, fitOf, type Contents, type NamedBytes } from './files';
import { isMazeName, stemOf } from './names';

export interface Screen {
  maze: Maze;
  /** The page made it for a first visit, and nobody has handed it out. */
  isPlaceholder: boolean;
  /** The file that was opened last. If it is this maze, it tells the maze's name and symbols. */
  opened?: NamedBytes;
}

export interface Candidate {
  /** Its place among the files. Undefined for the maze on the screen. */
  file?: number;
  /** Undefined for a picture, which is read only once it is chosen. */
  maze?: Maze;
  symbols?: Symbols;
  /** Whether a file that holds it is named as a maze, such as `labirent.txt`. */
  isNamed: boolean;
  /** The files that are this maze or a copy of it, and so are no answers. */
  copies: number[];
  /** The files that draw a way on its walls, or nearly on them. */
  fitting: number[];
  /** How many of those have exactly its walls. */
  exact: number;
  /** How many say that there is no solution, if it has none. */
  agreeing: number;
}

/** A candidate before the answers are counted. `stem` is what its copies are called. */
type Source = Omit<Candidate, 'fitting' | 'exact' | 'agreeing'> & { stem?: string };

/** Whether it may be a maze that was handed out. A picture may be. */
export const isUnsolved = ({ reading, isPicture }: Contents) =>
  reading ? !isSolved(reading.grid) : isPicture === true;

const isAnswerTo = ({ maze, symbols }: Source, contents: Contents) =>
  maze !== undefined && fitOf(contents, maze, symbols) !== undefined;

/** A file that leaves its ends or its walls open is the maze if it can be read as that. */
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
  // A maze has fewer symbols than an answer to it, and its name is shorter than that of its copy.
  const ranked = [...files.entries()]
    .filter(([, contents]) => isUnsolved(contents))
    // A line of text or of numbers can be read as a maze of one row.
    .filter(([, { name, grid }]) => grid?.height !== 1 || isMazeName(name))
    .sort(
      ([, a], [, b]) =>
        Number(isMazeName(b.name)) - Number(isMazeName(a.name)) ||
        (a.grid?.signs.length ?? 0) - (b.grid?.signs.length ?? 0) ||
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
      // Otherwise the maze is known, and this is a pupil who has handed it back as it was.
      sources.push(own);
    }
  }
  // An answer in its maze's own symbols may have been met before its maze.
  return sources.filter(
    ({ file }) =>
      file === undefined ||
      !sources.some((other) => other.file !== file && isAnswerTo(other, files[file])),
  );
}

/** The maze on the screen comes first. */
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
