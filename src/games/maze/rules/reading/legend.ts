// What a grid's symbols mean, and so the maze that it is. Every key that the grid may have gives a
// reading, and the file is answered only if all readings that are still open agree.
import { say, type Phrase } from '../../../../core/language/phrase';
import type { Cell, Maze } from '../maze';
import { candidateFor, type Candidate } from './candidate';
import type { Given } from './given';
import type { Grid, Sign } from './grid';
import { CUSTOM, isStrict, keysFor } from './keys';
import { namesOf, signDoubt, wallDoubt, wallNote, type Doubt } from './remarks';
import { mayBeTable } from './tables';
import { agree, stillOpen } from './weighing';

export interface Reading {
  grid: Grid;
  maze: Maze;
  walls: Sign[];
  /** Those that are known. */
  ends: { start?: Cell; end?: Cell };
  /** Every choice that the file left open. */
  notes: Phrase[];
  /** Where the file does not settle it. The maze is then only a guess. */
  doubt?: Doubt;
  /** The symbol that could also have been the wall. */
  otherWall?: string;
}

/** A sign that is a wall under one reading and not under the other. */
const wallOnlyIn = ({ key }: Candidate, other: Candidate) =>
  key.walls.find((sign) => !other.key.walls.includes(sign));

function doubtAmong([best, ...others]: Candidate[]): Doubt | undefined {
  const rival = others.find((other) => !agree(best, other));
  // Without ends there is nothing to compare, and the page asks for the ends beside the whole key.
  if (!rival || (!best.hasEnds && best.key.custom > rival.key.custom)) return best.doubt();
  const wall = wallOnlyIn(best, rival);
  const otherWall = wallOnlyIn(rival, best);
  if (wall && otherWall) return wallDoubt(wall, otherWall);
  return best.doubt() ?? signDoubt(otherWall ?? wall ?? rival.key.floor[0]);
}

function gridDoubt(grid: Grid, given: Given): Doubt | undefined {
  if (grid.isUnclear) return { about: 'grid', text: say('maze.unclearPicture') };
  // A player who names the walls has said that the symbols are cells.
  const isDoubtful = !given.wall && !isStrict(grid, given) && mayBeTable(grid);
  return isDoubtful ? { about: 'grid', text: say('maze.noGrid') } : undefined;
}

export function interpret(grid: Grid, given: Given = {}): Reading {
  const candidates = keysFor(grid, given).map((key) => candidateFor(key, grid, given));
  const open = stillOpen(candidates);
  const [best] = open;
  const { key, endsNote } = best;
  const doubt = gridDoubt(grid, given) ?? doubtAmong(open);
  // A table has no ends, and so the page shows no way through it.
  const ends = doubt?.about === 'grid' && grid.kind !== 'picture' ? {} : best.ends;
  // No solver may walk on a sign of unknown meaning. A guess leaves them open, to show what depends on them.
  const unknown = doubt ? [] : best.unknown;
  const isFormat = isStrict(grid, given) || grid.kind === 'map';
  const notes = [
    ...grid.notes,
    ...(isFormat || key.walls.length === 0 ? [] : [wallNote(grid, key.walls)]),
    ...(unknown.length > 0 ? [say('maze.notWalkedOn', { symbols: namesOf(unknown) })] : []),
    // Ends that are only a guess would contradict the question beside them.
    ...(endsNote && !doubt ? [endsNote] : []),
  ];
  const canSwap =
    candidates.length === 2 && grid.kind !== 'strokes' && !key.hasFrame && key.walls.length === 1;
  return {
    grid,
    maze: doubt ? best.openMaze : best.closedMaze,
    walls: [...key.walls, ...unknown],
    ends,
    notes,
    doubt,
    otherWall: canSwap && key.custom < CUSTOM.strong && !doubt ? key.floor[0].symbol : undefined,
  };
}
