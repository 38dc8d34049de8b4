import { range } from '../../../../core/geometry';
import { withItem } from '../../../../core/lists';
import { firstPositions, type Layout, type Scenery, type Shot } from '../table/layout';
import { isPlayable } from '../rerun';
import {
  afterShot,
  newRound,
  puzzlePhase,
  scoreOf,
  shotsTaken,
  type Round,
} from '../physics/round';

export const HOLES = 9;
export const PLAYER_COATS = ['green', 'blue', 'yellow', 'pink'] as const;
export const COURSE_NAMES = ['garden', 'beach', 'lake'] as const;
export type CourseName = (typeof COURSE_NAMES)[number];

/** So many shots over par, a player's hole is over. */
const SPARE_SHOTS = 3;

export interface Hole {
  par: number;
  layout: Layout;
}

export interface Course {
  scenery: Scenery;
  holes: Hole[];
  /** A designed course has a name, and a fresh one a seed. */
  name?: CourseName;
  seed?: string;
}

/** The players' turtles pass through each other, so each plays a round of their own. */
export interface Golf {
  course: Course;
  /** For each hole that has been reached, a round for each player. */
  rounds: Round[][];
}

export const limitOf = ({ par }: Hole) => par + SPARE_SHOTS;

const roundsOn = ({ layout }: Hole, players: number) =>
  PLAYER_COATS.slice(0, players).map((coat) =>
    newRound(
      layout,
      firstPositions(layout).map((turtle) => ({ ...turtle, coat })),
    ),
  );

export const newGolf = (course: Course, players: number): Golf => ({
  course,
  rounds: [roundsOn(course.holes[0], players)],
});

export const playersIn = ({ rounds }: Golf) => rounds[0].length;
export const holeIndexOf = ({ rounds }: Golf) => rounds.length - 1;
export const holeOf = (golf: Golf) => golf.course.holes[holeIndexOf(golf)];

/** Nothing until the player's hole is over. One who is not in by the limit scores one more than it. */
export function holeScoreOf({ course, rounds }: Golf, hole: number, player: number) {
  const round = rounds.at(hole)?.at(player);
  if (!round) return undefined;
  const limit = limitOf(course.holes[hole]);
  if (puzzlePhase(round) === 'solved') return Math.min(scoreOf(round), limit + 1);
  return shotsTaken(round) >= limit ? limit + 1 : undefined;
}

/** A player's figures over the holes that they have finished. */
export function cardOf(golf: Golf, player: number) {
  const scores = range(HOLES).map((hole) => holeScoreOf(golf, hole, player));
  const done = scores.filter((score) => score !== undefined);
  const total = done.reduce((sum, score) => sum + score, 0);
  const par = golf.course.holes.slice(0, done.length).reduce((sum, hole) => sum + hole.par, 0);
  return { scores, total, holesDone: done.length, toPar: total - par };
}

/** Shots go round, and each hole is opened by the next player. Nothing once the hole is over. */
export function playerOf(golf: Golf): number | undefined {
  const hole = holeIndexOf(golf);
  const players = playersIn(golf);
  const turnsOf = (player: number) => golf.rounds[hole][player].turns.length;
  return range(players)
    .map((seat) => (hole + seat) % players)
    .filter((player) => holeScoreOf(golf, hole, player) === undefined)
    .sort((a, b) => turnsOf(a) - turnsOf(b))
    .at(0);
}

export const isFinished = (golf: Golf) =>
  golf.rounds.length === HOLES && playerOf(golf) === undefined;

export function playHole(golf: Golf, shot: Shot): Golf {
  const hole = holeIndexOf(golf);
  const player = playerOf(golf);
  if (player === undefined) return golf;
  const round = afterShot(golf.rounds[hole][player], shot);
  return {
    ...golf,
    rounds: withItem(golf.rounds, hole, withItem(golf.rounds[hole], player, round)),
  };
}

export function nextHole(golf: Golf): Golf {
  if (playerOf(golf) !== undefined || isFinished(golf)) return golf;
  const rounds = roundsOn(golf.course.holes[golf.rounds.length], playersIn(golf));
  return { ...golf, rounds: [...golf.rounds, rounds] };
}

/** The players with the lowest total. */
export function leadersOf(golf: Golf): number[] {
  const totals = range(playersIn(golf)).map((player) => cardOf(golf, player).total);
  return [...totals.keys()].filter((player) => totals[player] === Math.min(...totals));
}

/** Each hole's shots, in the order in which they were played. */
export const turnsByHole = ({ rounds }: Golf) =>
  rounds.map((all, hole) =>
    range(Math.max(...all.map(({ turns }) => turns.length))).flatMap((turn) =>
      range(all.length).flatMap((seat) => all[(hole + seat) % all.length].turns.at(turn) ?? []),
    ),
  );

/** The round that these shots make, unless one of them could not have been played. */
export function golfFrom(course: Course, players: number, shotsByHole: Shot[][]): Golf | undefined {
  let golf = newGolf(course, players);
  for (const [hole, shots] of shotsByHole.entries()) {
    if (hole > 0) golf = nextHole(golf);
    if (holeIndexOf(golf) !== hole) return undefined;
    for (const shot of shots) {
      const player = playerOf(golf);
      if (player === undefined || !isPlayable(golf.rounds[hole][player], shot)) return undefined;
      golf = playHole(golf, shot);
    }
  }
  return golf;
}
