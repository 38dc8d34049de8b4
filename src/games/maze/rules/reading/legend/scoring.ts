// Scores the candidates by their evidence, and decides which of them are still plausible.
import { gapsOf } from '../../gaps';
import { openNeighbour, type Maze } from '../../maze';
import type { Candidate } from './candidate';
import { isUsualFloor, isUsualWall } from '../conventions';
import { gapsAwayFrom } from './ends';
import { CONVENTION } from './legends';

/** What each piece of evidence adds to a score. For comparison, a floor that is fully connected to the ends adds 1. */
const WEIGHT = { frame: 1, brokenFrame: 0.2, path: 0.1 };
/**
 * A candidate stays plausible unless it is this far behind the best. Saying that there is no path needs a larger lead.
 */
const LEAD = { path: 0.24, noPath: 0.5 };

/** A border with more gaps than this is not an outer wall. It is floor that the walls reach in places. */
const MOST_GAPS = 4;
/** Convention alone does not decide for a candidate whose ends reach less than this share of its floor. */
const LEAST_CONNECTED = 1 / 3;
/** A candidate can say that there is no path only if its ends reach this share of its floor. */
const WELL_CONNECTED = 0.6;

/**
 * Returns the share of the open cells that can be reached from either end. A maze's floor is mostly connected, and its
 * walls seldom are, so swapping the two gives a low share.
 */
function connectedShare(maze: Maze): number {
  const { walls, start, end } = maze;
  const seen = new Uint8Array(walls.length);
  const waiting = [...new Set([start, end])].filter((cell) => !walls[cell]);
  for (const cell of waiting) seen[cell] = 1;
  // The ends are open for every candidate, so they are left out of the count.
  const ends = waiting.length;
  let reached = 0;
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    reached++;
    for (let direction = 0; direction < 4; direction++) {
      const next = openNeighbour(maze, cell, direction);
      if (next < 0 || seen[next]) continue;
      seen[next] = 1;
      waiting.push(next);
    }
  }
  let open = 0;
  for (let cell = 0; cell < walls.length; cell++) open += 1 - walls[cell];
  return open > ends ? (reached - ends) / (open - ends) : 0;
}

/** A frame counts for less if it has gaps that no path uses, because it may then be floor that few walls reach. */
function frameWeight({ legend, hasEnds, path, openMaze }: Candidate): number {
  if (!legend.hasFrame) return 0;
  if (!hasEnds) return WEIGHT.frame;
  const { start, end } = openMaze;
  const gaps = gapsOf(openMaze, false) ?? gapsOf(openMaze, true) ?? [];
  const areUsed = gapsAwayFrom(openMaze, [start, end], gaps).length === 0;
  const isBelieved = gaps.length === 0 || legend.convention > 0 || path() !== undefined;
  return areUsed && isBelieved ? WEIGHT.frame : WEIGHT.brokenFrame;
}

function scoreOf(candidate: Candidate): number {
  const { legend, hasEnds, path, openMaze, closedMaze } = candidate;
  const frame = frameWeight(candidate);
  if (hasEnds)
    return legend.convention + frame + connectedShare(closedMaze) + (path() ? WEIGHT.path : 0);
  // A maze with an outer wall often marks no ends, so that is no evidence against its legend.
  const gaps = gapsOf(openMaze, false);
  const looksLikeFloor = legend.walls.some(({ symbol }) => isUsualFloor(symbol));
  const isWalled =
    legend.hasFrame === true || (!looksLikeFloor && gaps !== undefined && gaps.length <= MOST_GAPS);
  return legend.convention + frame + Number(isWalled);
}

/**
 * Handles a grid of 0 and 1 in which either digit as the wall gives a path, and 0 forms no frame. By convention 1 is
 * the wall. A better connected floor is too weak to overrule that, and can only lead to a question. Returns undefined
 * for any other grid.
 */
function byConventionOfBits(candidates: Candidate[]): Candidate[] | undefined {
  const [usual, unusual] = ['1', '0'].map((wall) =>
    candidates.find(
      ({ legend }) => legend.convention < CONVENTION.strong && legend.walls.at(-1)?.symbol === wall,
    ),
  );
  if (candidates.length > 2 || !usual?.path() || !unusual?.path() || unusual.legend.hasFrame)
    return undefined;
  const [own, other] = [usual, unusual].map(({ closedMaze }) => connectedShare(closedMaze));
  // The convention holds for files with two digits. A file with a third digit for its frame often departs from it.
  if (usual.legend.walls.length > 1) return other > own ? [usual, unusual] : undefined;
  const isInDoubt = other > own && (other === 1 || own < LEAST_CONNECTED);
  return isInDoubt ? [usual, unusual] : [usual];
}

function byEvidence(candidates: Candidate[]): Candidate[] {
  // A whole frame with a path through it is no accident, so only a strong convention can compete with it.
  const isFramed = candidates.some((each) => frameWeight(each) === WEIGHT.frame && each.path());
  const contenders = candidates.filter(
    ({ legend }) =>
      !isFramed || legend.hasFrame === true || legend.convention === CONVENTION.strong,
  );
  if (contenders.length === 1) return contenders;
  const conventional = byConventionOfBits(contenders);
  if (conventional) return conventional;

  const scored = contenders
    .map((candidate) => ({ candidate, score: scoreOf(candidate) }))
    .sort((a, b) => b.score - a.score);
  const [{ candidate: best, score: top }] = scored;
  const evidenceFor = (candidate: Candidate) =>
    candidate.legend.convention + frameWeight(candidate);
  const isOpen = (candidate: Candidate, score: number) => {
    if (best.path() || !best.hasEnds) return top - score < LEAD.path;
    // A candidate without ends always has a low score, so only the evidence for its legend can rule it out.
    if (evidenceFor(candidate) >= evidenceFor(best)) return true;
    return top - score < LEAD.noPath && score > 0;
  };
  return scored
    .filter(({ candidate, score }) => isOpen(candidate, score))
    .map(({ candidate }) => candidate);
}

/**
 * A floor that runs along the border looks like a frame, and the walls then look like a floor in many pieces. So a
 * candidate whose ends reach little of its floor is not trusted when it says that there is no path.
 */
const isDoubtfullyBlocked = ({ legend, hasEnds, path, closedMaze }: Candidate) =>
  hasEnds &&
  !path() &&
  !legend.walls.some(({ symbol }) => isUsualWall(symbol)) &&
  connectedShare(closedMaze) < WELL_CONNECTED;

/** Returns the candidates that the evidence does not rule out, the most likely first. */
export function plausibleCandidates(candidates: Candidate[]): Candidate[] {
  if (candidates.length === 1) return candidates;
  const open = byEvidence(candidates);
  if (!isDoubtfullyBlocked(open[0])) return open;
  return [...new Set([...open, ...candidates.filter(({ hasEnds }) => hasEnds)])];
}

/** Whether two candidates give the same answer: both have no path, or one path is the shortest for both. */
export function agree(best: Candidate, other: Candidate): boolean {
  if (!best.hasEnds || !other.hasEnds || other.doubt()) return false;
  const path = best.path();
  if (!path) return !other.path();
  return (
    best.ends.start === other.ends.start &&
    best.ends.end === other.ends.end &&
    path.length === other.path()?.length &&
    path.every((cell) => !other.closedMaze.walls[cell])
  );
}
