// The state of a round of golf, and how it is scored.
import { range } from '../../../../core/geometry';
import type { WithPast } from '../round/past';
import { phaseOf, scoreOf, shotsTaken, type Round } from '../round/round';
import type { Layout, Scenery } from '../table/layout';

export const HOLES = 9;
export const PLAYER_COATS = ['green', 'blue', 'yellow', 'pink'] as const;
export const COURSE_NAMES = ['garden', 'beach', 'lake'] as const;
export type CourseName = (typeof COURSE_NAMES)[number];

export const HIGHEST_PAR = 9;
/** A player's hole ends this many shots over par. */
export const SPARE_SHOTS = 3;

export interface Hole {
  par: number;
  layout: Layout;
}

export interface Course {
  scenery: Scenery;
  holes: Hole[];
  /** A designed course has a name, and a generated one has a seed. */
  name?: CourseName;
  seed?: string;
}

export interface Golf extends WithPast<Golf> {
  course: Course;
  /** By hole and then by player, up to the present hole. Turtles pass through each other, so each has its own round. */
  rounds: Round[][];
}

export const shotLimitOf = ({ par }: Hole) => par + SPARE_SHOTS;

export const playersIn = ({ rounds }: Golf) => rounds[0].length;
export const holeIndexOf = ({ rounds }: Golf) => rounds.length - 1;
export const holeOf = (golf: Golf) => golf.course.holes[holeIndexOf(golf)];

/** A player's round on the present hole. */
export const roundOf = (golf: Golf, player: number) => golf.rounds[holeIndexOf(golf)][player];

/** Returns undefined until the player has finished the hole. A player who runs out of shots scores the limit plus one. */
export function scoreOnHole(hole: Hole, round: Round): number | undefined {
  const limit = shotLimitOf(hole);
  if (phaseOf(round) === 'solved') return Math.min(scoreOf(round), limit + 1);
  return shotsTaken(round) >= limit ? limit + 1 : undefined;
}

export function holeScoreOf({ course, rounds }: Golf, hole: number, player: number) {
  const round = rounds.at(hole)?.at(player);
  return round && scoreOnHole(course.holes[hole], round);
}

/** A player's scorecard, over the holes that they have finished. */
export function cardOf(golf: Golf, player: number) {
  const scores = range(HOLES).map((hole) => holeScoreOf(golf, hole, player));
  const done = scores.filter((score) => score !== undefined);
  const total = done.reduce((sum, score) => sum + score, 0);
  const par = golf.course.holes.slice(0, done.length).reduce((sum, hole) => sum + hole.par, 0);
  return { scores, total, holesDone: done.length, toPar: total - par };
}

/**
 * The player whose turn it is, or undefined once everyone has finished the hole. Players take turns shot by shot, and
 * each hole is begun by the next player.
 */
export function playerOf(golf: Golf): number | undefined {
  const hole = holeIndexOf(golf);
  const players = playersIn(golf);
  return range(players)
    .map((place) => (hole + place) % players)
    .filter((player) => holeScoreOf(golf, hole, player) === undefined)
    .sort((a, b) => roundOf(golf, a).shots - roundOf(golf, b).shots)
    .at(0);
}

/** The player whose turtle is on the table. When the hole is over, it is the one who made the last shot. */
export const shownPlayerOf = (golf: Golf) => playerOf(golf) ?? playerOf(golf.previous ?? golf) ?? 0;

export const shownRoundOf = (golf: Golf) => roundOf(golf, shownPlayerOf(golf));

/** The players with the lowest total. */
export function leadersOf(golf: Golf): number[] {
  const totals = range(playersIn(golf)).map((player) => cardOf(golf, player).total);
  return [...totals.keys()].filter((player) => totals[player] === Math.min(...totals));
}
