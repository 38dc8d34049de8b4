// Turns a grid into a maze. Each possible legend gives one candidate. The maze is certain only if all plausible
// candidates give the same answer, and otherwise the reading has a `doubt`.
import { say, type Phrase } from '../../../../core/language/phrase';
import type { Cell, Maze } from '../maze';
import { candidateFor, type Candidate } from './legend/candidate';
import type { Overrides } from './overrides';
import type { Grid, Glyph } from './grid';
import { CONVENTION, isStrict, legendsFor } from './legend/legends';
import { namesOf, glyphDoubt, wallDoubt, wallNote, type Doubt } from './legend/messages';
import { mayBeTable } from './legend/tables';
import { agree, plausibleCandidates } from './legend/scoring';

export interface Reading {
  grid: Grid;
  maze: Maze;
  walls: Glyph[];
  /** An end is undefined if neither the file nor the player gives it. */
  ends: { start?: Cell; end?: Cell };
  /** Tells the player of every assumption that was made. */
  notes: Phrase[];
  /** What the file leaves ambiguous. If this is set, the maze is only a guess. */
  doubt?: Doubt;
  /** The symbol that could also have been the wall, so that the player can swap the two. */
  otherWall?: string;
}

/** Finds a glyph that is a wall for the first candidate and not for the other. */
const wallOnlyIn = ({ legend }: Candidate, other: Candidate) =>
  legend.walls.find((glyph) => !other.legend.walls.includes(glyph));

function doubtAmong([best, ...others]: Candidate[]): Doubt | undefined {
  const rival = others.find((other) => !agree(best, other));
  // Without ends there are no paths to compare. The page then asks for the ends, and shows the whole legend too.
  if (!rival || (!best.hasEnds && best.legend.convention > rival.legend.convention))
    return best.doubt();
  const wall = wallOnlyIn(best, rival);
  const otherWall = wallOnlyIn(rival, best);
  if (wall && otherWall) return wallDoubt(wall, otherWall);
  return best.doubt() ?? glyphDoubt(otherWall ?? wall ?? rival.legend.floor[0]);
}

function gridDoubt(grid: Grid, overrides: Overrides): Doubt | undefined {
  if (grid.isUnclear) return { about: 'grid', text: say('maze.unclearPicture') };
  // A player who names the walls has thereby said that the file is a grid.
  const isDoubtful = !overrides.wall && !isStrict(grid, overrides) && mayBeTable(grid);
  return isDoubtful ? { about: 'grid', text: say('maze.noGrid') } : undefined;
}

export function interpret(grid: Grid, overrides: Overrides = {}): Reading {
  const candidates = legendsFor(grid, overrides).map((legend) =>
    candidateFor(legend, grid, overrides),
  );
  const plausible = plausibleCandidates(candidates);
  const [best] = plausible;
  const { legend, endsNote } = best;
  const doubt = gridDoubt(grid, overrides) ?? doubtAmong(plausible);
  // A table gets no ends, so that the page shows no path through it.
  const ends = doubt?.about === 'grid' && grid.kind !== 'picture' ? {} : best.ends;
  // No solver may walk on a glyph of unknown meaning. A guess leaves those open, to show what depends on them.
  const unknown = doubt ? [] : best.unknown;
  const isFormat = isStrict(grid, overrides) || grid.kind === 'map';
  const notes = [
    ...grid.notes,
    ...(isFormat || legend.walls.length === 0 ? [] : [wallNote(grid, legend.walls)]),
    ...(unknown.length > 0 ? [say('maze.notWalkedOn', { symbols: namesOf(unknown) })] : []),
    // Ends that are only a guess would contradict the question beside them.
    ...(endsNote && !doubt ? [endsNote] : []),
  ];
  const canSwap =
    candidates.length === 2 &&
    grid.kind !== 'strokes' &&
    !legend.hasFrame &&
    legend.walls.length === 1;
  return {
    grid,
    maze: doubt ? best.openMaze : best.closedMaze,
    walls: [...legend.walls, ...unknown],
    ends,
    notes,
    doubt,
    otherWall:
      canSwap && legend.convention < CONVENTION.strong && !doubt
        ? legend.floor[0].symbol
        : undefined,
  };
}
