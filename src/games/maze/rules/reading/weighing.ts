// Which of a grid's readings are still open, once the evidence for each has been weighed.
import { gapsOf } from '../gaps';
import { openBeside, type Maze } from '../maze';
import type { Candidate } from './candidate';
import { isUsualFloor, isUsualWall } from './customs';
import { gapsAwayFrom } from './ends';
import { CUSTOM } from './keys';

/** What each piece of evidence adds to a score. A floor that is all joined to the ends adds 1. */
const WEIGHT = { frame: 1, brokenFrame: 0.2, way: 0.1 };
/** A reading stays open unless it is this far behind the best. To say that there is no way takes a larger lead. */
const LEAD = { way: 0.24, noWay: 0.5 };

/** An edge with more gaps than this is no outer wall, but a floor that the walls reach. */
const MOST_GAPS = 4;
/** Custom alone does not settle a reading that cuts off most of its floor. */
const LEAST_JOINED = 1 / 3;
/** The share of its floor that a reading must reach to say that there is no way. */
const WELL_JOINED = 0.6;

/** The share of the open cells that can be reached from either end. A maze's floor joins up, and its walls seldom do. */
function joinedShare(maze: Maze): number {
  const { walls, start, end } = maze;
  const seen = new Uint8Array(walls.length);
  const waiting = [...new Set([start, end])].filter((cell) => !walls[cell]);
  for (const cell of waiting) seen[cell] = 1;
  // The ends are open under every reading, so they are no evidence.
  const ends = waiting.length;
  let reached = 0;
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    reached++;
    for (let direction = 0; direction < 4; direction++) {
      const next = openBeside(maze, cell, direction);
      if (next < 0 || seen[next]) continue;
      seen[next] = 1;
      waiting.push(next);
    }
  }
  let open = 0;
  for (let cell = 0; cell < walls.length; cell++) open += 1 - walls[cell];
  return open > ends ? (reached - ends) / (open - ends) : 0;
}

/** A frame with gaps that no way uses may just as well be a floor that few walls reach. */
function frameWeight({ key, hasEnds, way, openMaze }: Candidate): number {
  if (!key.hasFrame) return 0;
  if (!hasEnds) return WEIGHT.frame;
  const { start, end } = openMaze;
  const gaps = gapsOf(openMaze, false) ?? gapsOf(openMaze, true) ?? [];
  const areUsed = gapsAwayFrom(openMaze, [start, end], gaps).length === 0;
  const isBelieved = gaps.length === 0 || key.custom > 0 || way() !== undefined;
  return areUsed && isBelieved ? WEIGHT.frame : WEIGHT.brokenFrame;
}

function scoreOf(candidate: Candidate): number {
  const { key, hasEnds, way, openMaze, closedMaze } = candidate;
  const frame = frameWeight(candidate);
  if (hasEnds) return key.custom + frame + joinedShare(closedMaze) + (way() ? WEIGHT.way : 0);
  // A maze with an outer wall often names no ends, which says nothing against its key.
  const gaps = gapsOf(openMaze, false);
  const looksLikeFloor = key.walls.some(({ symbol }) => isUsualFloor(symbol));
  const isWalled =
    key.hasFrame === true || (!looksLikeFloor && gaps !== undefined && gaps.length <= MOST_GAPS);
  return key.custom + frame + Number(isWalled);
}

/**
 * Where 0 and 1 each give a way and neither makes a frame, how the floor joins up is too little to answer against
 * custom. It can only make a question of it.
 */
function byCustomOfBits(candidates: Candidate[]): Candidate[] | undefined {
  const [usual, unusual] = ['1', '0'].map((wall) =>
    candidates.find(({ key }) => key.custom < CUSTOM.strong && key.walls.at(-1)?.symbol === wall),
  );
  if (candidates.length > 2 || !usual?.way() || !unusual?.way() || unusual.key.hasFrame)
    return undefined;
  const [own, other] = [usual, unusual].map(({ closedMaze }) => joinedShare(closedMaze));
  // The custom is that of files with two digits, and one with a third for its frame often departs from it.
  if (usual.key.walls.length > 1) return other > own ? [usual, unusual] : undefined;
  const isInDoubt = other > own && (other === 1 || own < LEAST_JOINED);
  return isInDoubt ? [usual, unusual] : [usual];
}

function byEvidence(candidates: Candidate[]): Candidate[] {
  // A whole frame with a way through it is no accident, so only strong custom can stand against it.
  const isFramed = candidates.some((each) => frameWeight(each) === WEIGHT.frame && each.way());
  const contenders = candidates.filter(
    ({ key }) => !isFramed || key.hasFrame === true || key.custom === CUSTOM.strong,
  );
  if (contenders.length === 1) return contenders;
  const customary = byCustomOfBits(contenders);
  if (customary) return customary;

  const scored = contenders
    .map((candidate) => ({ candidate, score: scoreOf(candidate) }))
    .sort((a, b) => b.score - a.score);
  const [{ candidate: best, score: top }] = scored;
  const evidenceFor = (candidate: Candidate) => candidate.key.custom + frameWeight(candidate);
  const isOpen = (candidate: Candidate, score: number) => {
    if (best.way() || !best.hasEnds) return top - score < LEAD.way;
    // A reading without ends scores little, so only the evidence for its key can rule it out.
    if (evidenceFor(candidate) >= evidenceFor(best)) return true;
    return top - score < LEAD.noWay && score > 0;
  };
  return scored
    .filter(({ candidate, score }) => isOpen(candidate, score))
    .map(({ candidate }) => candidate);
}

/**
 * A floor that runs along the edge looks like a frame, and the walls then look like a floor in many pieces.
 * So a reading whose ends reach little of its floor cannot say by itself that there is no way.
 */
const isDoubtfullyBlocked = ({ key, hasEnds, way, closedMaze }: Candidate) =>
  hasEnds &&
  !way() &&
  !key.walls.some(({ symbol }) => isUsualWall(symbol)) &&
  joinedShare(closedMaze) < WELL_JOINED;

/** The readings that the evidence does not rule out, the likeliest first. */
export function stillOpen(candidates: Candidate[]): Candidate[] {
  if (candidates.length === 1) return candidates;
  const open = byEvidence(candidates);
  if (!isDoubtfullyBlocked(open[0])) return open;
  return [...new Set([...open, ...candidates.filter(({ hasEnds }) => hasEnds)])];
}

/** Whether two readings give the same answer: no way, or a shortest way that is one under both. */
export function agree(best: Candidate, other: Candidate): boolean {
  if (!best.hasEnds || !other.hasEnds || other.doubt()) return false;
  const way = best.way();
  if (!way) return !other.way();
  return (
    best.ends.start === other.ends.start &&
    best.ends.end === other.ends.end &&
    way.length === other.way()?.length &&
    way.every((cell) => !other.closedMaze.walls[cell])
  );
}
