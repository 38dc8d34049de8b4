// One reading of a grid: the maze that it is under one key, and what is still unknown about that maze.
import type { Phrase } from '../../../../core/language/phrase';
import { breadthFirst } from '../solving/breadth-first';
import { cornerToCorner, type Cell, type Maze } from '../maze';
import { DOTS, isBlank, isUsualFloor, PAIRED } from './customs';
import { between, cellAt, endsOf, exerciseEnds, leaning, usualPair, type Clues } from './ends';
import { namedMark, signsWith, withGiven, type Given } from './given';
import { cellsOf, standsOnce, type Grid, type Sign } from './grid';
import { isStrict, type Key } from './keys';
import { endsDoubt, refuseTypo, signDoubt, type Doubt } from './remarks';

const MOST_EXITS = 8;

export interface Candidate {
  key: Key;
  /** Those that are known. */
  ends: { start?: Cell; end?: Cell };
  hasEnds: boolean;
  endsNote?: Phrase;
  /** The signs that may be wall or open. */
  unknown: Sign[];
  /** With the unknown signs open. */
  openMaze: Maze;
  /** With the unknown signs as walls. */
  closedMaze: Maze;
  /** The shortest way through `openMaze`. It is searched for only when it is needed, and only once. */
  way: () => Int32Array | undefined;
  /** What keeps this reading from giving an answer, even if its key is right. */
  doubt: () => Doubt | undefined;
}

function once<Value>(compute: () => Value): () => Value {
  let result: { value: Value } | undefined;
  return () => (result ??= { value: compute() }).value;
}

/** Sorts the signs that are neither wall nor floor by how they may mark an end. */
function cluesAmong(others: Sign[], grid: Grid, strict: boolean): Clues {
  const single = others.filter((sign) => standsOnce(grid, sign) && (!strict || sign.count === 1));
  return {
    marks: single.filter(({ symbol }) => !DOTS.includes(symbol)),
    faintMarks: single.filter(({ symbol }) => DOTS.includes(symbol)),
    repeated: others.filter(
      (sign) => !single.includes(sign) && sign.count <= MOST_EXITS && !isUsualFloor(sign.symbol),
    ),
  };
}

export function candidateFor(key: Key, grid: Grid, given: Given): Candidate {
  const strict = isStrict(grid, given);
  const plain = cornerToCorner(grid, cellsOf(grid, key.walls));
  const named = [namedMark('start', grid, given), namedMark('end', grid, given)];
  const settled = [...key.walls, ...key.floor, ...signsWith('open', grid, given), ...named];
  const others = grid.signs.filter((sign) => !settled.includes(sign) && sign.symbol !== ' ');
  const clues = cluesAmong(others, grid, strict);
  const marks = [...named.filter((sign) => sign !== undefined), ...clues.marks];
  const found = (strict ? exerciseEnds : endsOf)(grid, plain, { ...clues, marks });
  const [from, to] = [given.from, given.to].map((place, index) =>
    place ? cellAt(plain, place) : named[index]?.cell,
  );
  const { start, end } = withGiven(found, from, to);
  const hasEnds = start !== undefined && end !== undefined;
  const openMaze = { ...plain, start: start ?? plain.start, end: end ?? plain.end };

  const isFixed = from !== undefined && to !== undefined;
  const left = others.filter(
    (sign) => !found.marks?.includes(sign) && !(isFixed && PAIRED.includes(sign.symbol)),
  );
  if (strict && left.length > 0) refuseTypo(left[0]);
  const signAt = (cell: Cell) => grid.signs[grid.cells[cell]];
  const endSigns = hasEnds ? [signAt(start), signAt(end)] : [];
  const isEndMark = (sign: Sign) =>
    sign.count <= 2 && (endSigns.includes(sign) || (isFixed && leaning(sign) !== 0));
  const unknown = given.wall
    ? []
    : left.filter((sign) => !isBlank(sign.symbol) && !isEndMark(sign));
  const closedMaze =
    unknown.length > 0
      ? { ...openMaze, walls: cellsOf(grid, [...key.walls, ...unknown]) }
      : openMaze;
  const way = once(() => (hasEnds ? breadthFirst(openMaze) : undefined));

  function doubt(): Doubt | undefined {
    if (!hasEnds) return endsDoubt(clues.marks);
    const isGuess = found.isGuess === true && !isFixed;
    if (unknown.length === 0 && !isGuess) return undefined;
    const shortest = way();
    if (!shortest) {
      if (isGuess) return endsDoubt(clues.marks);
      // A rare sign may be the true end, and one that stands twice may be a tunnel.
      const areEndsPlain = isFixed || usualPair(marks) !== undefined;
      const rare = unknown.find(({ count }) => (areEndsPlain ? count === 2 : count <= MOST_EXITS));
      return rare && signDoubt(rare);
    }
    // More walls never shorten a way. So if these two mazes agree, every meaning of the unknown signs does.
    if (unknown.length === 0 || shortest.length === breadthFirst(closedMaze)?.length)
      return undefined;
    const crossed = shortest.find((cell) => closedMaze.walls[cell] === 1);
    return signDoubt(crossed === undefined ? unknown[0] : signAt(crossed));
  }

  const isOwn = from === undefined && to === undefined;
  const mixedNote = found.note && between(plain, openMaze.start, openMaze.end, 'endsAt').note;
  return {
    key,
    ends: { start, end },
    hasEnds,
    endsNote: !hasEnds || isFixed ? undefined : isOwn ? found.note : mixedNote,
    unknown,
    openMaze,
    closedMaze,
    way,
    doubt: once(doubt),
  };
}
