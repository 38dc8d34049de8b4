// One possible reading of a grid: the maze that one legend gives, and what is still unknown about that maze.
import type { Phrase } from '../../../../../core/language/phrase';
import { breadthFirst } from '../../solving/breadth-first';
import { cornerToCorner, type Cell, type Maze } from '../../maze';
import { DOTS, isBlank, isUsualFloor, PAIRED } from '../conventions';
import {
  endsBetween,
  cellAt,
  endsOf,
  exerciseEnds,
  startBias,
  usualPair,
  type Clues,
} from './ends';
import { namedMark, glyphsWithRole, withOverrides, type Overrides } from '../overrides';
import { cellsOf, occursOnce, type Grid, type Glyph } from '../grid';
import { isStrict, type Legend } from './legends';
import { endsDoubt, refuseTypo, glyphDoubt, type Doubt } from './messages';

/** A glyph that occurs at most this often may mark several exits. */
const MOST_EXITS = 8;

export interface Candidate {
  legend: Legend;
  /** An end is undefined if neither the file nor the player gives it. */
  ends: { start?: Cell; end?: Cell };
  hasEnds: boolean;
  endsNote?: Phrase;
  /** The glyphs that the legend does not explain. Each may be a wall or open. */
  unknown: Glyph[];
  /** The maze if all unknown glyphs are open. */
  openMaze: Maze;
  /** The maze if all unknown glyphs are walls. */
  closedMaze: Maze;
  /** The shortest path through `openMaze`. It is searched for only when it is needed, and only once. */
  path: () => Int32Array | undefined;
  /** Returns what the player must still be asked, even if this legend is the right one. */
  doubt: () => Doubt | undefined;
}

function once<Value>(compute: () => Value): () => Value {
  let result: { value: Value } | undefined;
  return () => (result ??= { value: compute() }).value;
}

/** Sorts the glyphs that are neither wall nor floor by how likely they are to mark an end. */
function cluesAmong(others: Glyph[], grid: Grid, strict: boolean): Clues {
  const single = others.filter(
    (glyph) => occursOnce(grid, glyph) && (!strict || glyph.count === 1),
  );
  return {
    marks: single.filter(({ symbol }) => !DOTS.includes(symbol)),
    faintMarks: single.filter(({ symbol }) => DOTS.includes(symbol)),
    repeated: others.filter(
      (glyph) =>
        !single.includes(glyph) && glyph.count <= MOST_EXITS && !isUsualFloor(glyph.symbol),
    ),
  };
}

export function candidateFor(legend: Legend, grid: Grid, overrides: Overrides): Candidate {
  const strict = isStrict(grid, overrides);
  const plain = cornerToCorner(grid, cellsOf(grid, legend.walls));
  const named = [namedMark('start', grid, overrides), namedMark('end', grid, overrides)];
  const settled = [
    ...legend.walls,
    ...legend.floor,
    ...glyphsWithRole('open', grid, overrides),
    ...named,
  ];
  const others = grid.glyphs.filter((glyph) => !settled.includes(glyph) && glyph.symbol !== ' ');
  const clues = cluesAmong(others, grid, strict);
  const marks = [...named.filter((glyph) => glyph !== undefined), ...clues.marks];
  const found = (strict ? exerciseEnds : endsOf)(grid, plain, { ...clues, marks });
  const [from, to] = [overrides.from, overrides.to].map((place, index) =>
    place ? cellAt(plain, place) : named[index]?.cell,
  );
  const { start, end } = withOverrides(found, from, to);
  const hasEnds = start !== undefined && end !== undefined;
  const openMaze = { ...plain, start: start ?? plain.start, end: end ?? plain.end };

  const isFixed = from !== undefined && to !== undefined;
  const left = others.filter(
    (glyph) => !found.marks?.includes(glyph) && !(isFixed && PAIRED.includes(glyph.symbol)),
  );
  if (strict && left.length > 0) refuseTypo(left[0]);
  const glyphAt = (cell: Cell) => grid.glyphs[grid.cells[cell]];
  const endGlyphs = hasEnds ? [glyphAt(start), glyphAt(end)] : [];
  const isEndMark = (glyph: Glyph) =>
    glyph.count <= 2 && (endGlyphs.includes(glyph) || (isFixed && startBias(glyph) !== 0));
  const unknown = overrides.wall
    ? []
    : left.filter((glyph) => !isBlank(glyph.symbol) && !isEndMark(glyph));
  const closedMaze =
    unknown.length > 0
      ? { ...openMaze, walls: cellsOf(grid, [...legend.walls, ...unknown]) }
      : openMaze;
  const path = once(() => (hasEnds ? breadthFirst(openMaze) : undefined));

  function doubt(): Doubt | undefined {
    if (!hasEnds) return endsDoubt(clues.marks);
    const isGuess = found.isGuess === true && !isFixed;
    if (unknown.length === 0 && !isGuess) return undefined;
    const shortest = path();
    if (!shortest) {
      if (isGuess) return endsDoubt(clues.marks);
      // There seems to be no path. But a rare glyph may be the true end, and one that occurs twice may be a tunnel.
      const areEndsPlain = isFixed || usualPair(marks) !== undefined;
      const rare = unknown.find(({ count }) => (areEndsPlain ? count === 2 : count <= MOST_EXITS));
      return rare && glyphDoubt(rare);
    }
    // More walls never shorten a path. So if the open and the closed maze give the same length, the meaning of the
    // unknown glyphs does not matter.
    if (unknown.length === 0 || shortest.length === breadthFirst(closedMaze)?.length)
      return undefined;
    const crossed = shortest.find((cell) => closedMaze.walls[cell] === 1);
    return glyphDoubt(crossed === undefined ? unknown[0] : glyphAt(crossed));
  }

  const isOwn = from === undefined && to === undefined;
  const mixedNote = found.note && endsBetween(plain, openMaze.start, openMaze.end, 'endsAt').note;
  return {
    legend,
    ends: { start, end },
    hasEnds,
    endsNote: !hasEnds || isFixed ? undefined : isOwn ? found.note : mixedNote,
    unknown,
    openMaze,
    closedMaze,
    path,
    doubt: once(doubt),
  };
}
