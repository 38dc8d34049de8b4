// The state of a match, and what a shot does to it.
import { distance, range } from '../../../../core/geometry';
import { withItem } from '../../../../core/lists';
import type { Shot } from '../physics/shot';
import type { WithPast } from '../round/past';
import { afterShot, newRound, type Round } from '../round/round';
import type { Positions, Turtle } from '../table/layout';
import { TURTLE_RADIUS } from '../table/table';
import { MATCH_TABLES, RACKS, type MatchTableName, type RackName } from './tables';

export type Side = 'blue' | 'yellow';

/** The table and the rack that a match is played with. */
export interface Venue {
  table: MatchTableName;
  rack: RackName;
}

export interface Match extends Round, WithPast<Match> {
  /** The side that shoots next. */
  turn: Side;
  /** The side of the player at this device. It is undefined if both sides play here. */
  ownSide?: Side;
}

/** The index of the green turtle, which both sides shoot. */
export const CUE = 0;

/** The green turtle starts on the first of these spots. After it is sunk, it comes back on the first free one. */
const CUE_SPOTS = range(12).map((index) => ({ x: -170 + 30 * index, y: 0 }));
const RACK_CENTRE_X = 110;

export const USUAL_VENUE: Venue = { table: 'six', rack: 'ring' };

export const otherSide = (side: Side): Side => (side === 'blue' ? 'yellow' : 'blue');

/** `first` is the side that breaks. */
export function newMatch(first: Side, { table, rack } = USUAL_VENUE): Match {
  const racked = RACKS[rack].map(([x, y], index): Turtle => ({
    x: RACK_CENTRE_X + x,
    y,
    coat: index % 2 ? first : otherSide(first),
    sunk: false,
  }));
  const cue: Turtle = { ...CUE_SPOTS[0], coat: 'green', sunk: false };
  return { ...newRound(MATCH_TABLES[table].layout, [cue, ...racked]), turn: first };
}

/** The side that broke. The order of the colours in the rack shows it. */
export const breakerOf = (positions: Positions): Side =>
  positions.at(CUE + 1)?.coat === 'blue' ? 'yellow' : 'blue';

export const leftOf = (positions: Positions, side: Side) =>
  positions.filter(({ coat, sunk }) => coat === side && !sunk).length;

export const sunkOf = (positions: Positions, side: Side) =>
  positions.filter(({ coat, sunk }) => coat === side && sunk).length;

/** A shot that clears both colours wins for the side that played it. */
export function winnerOf({ positions, turn }: Pick<Match, 'positions' | 'turn'>): Side | undefined {
  return [turn, otherSide(turn)].find((side) => leftOf(positions, side) === 0);
}

/** Whether the green turtle lies exactly on one of its spots. After a shot, this shows that it was sunk and put back. */
export const isCueOnSpot = (positions: Positions) =>
  CUE_SPOTS.some(({ x, y }) => positions.at(CUE)?.x === x && positions[CUE].y === y);

function withCueBack(positions: Positions): Positions {
  const free = CUE_SPOTS.find((spot) =>
    positions.every((turtle) => turtle.sunk || distance(turtle, spot) > 2 * TURTLE_RADIUS),
  );
  return withItem(positions, CUE, { ...(free ?? CUE_SPOTS[0]), coat: 'green', sunk: false });
}

/** A side shoots again if it has sunk one of its own turtles without a foul, which is sinking the green one. */
export function turnAfter({ positions, turn }: Match, after: Positions, isFoul: boolean): Side {
  const left = leftOf(after, turn);
  const shootsAgain = left === 0 || (!isFoul && left < leftOf(positions, turn));
  return shootsAgain ? turn : otherSide(turn);
}

export function playShot(match: Match, shot: Shot): Match {
  const round = afterShot(match, shot);
  const isFoul = round.positions[CUE].sunk;
  return {
    ...round,
    positions: isFoul ? withCueBack(round.positions) : round.positions,
    turn: turnAfter(match, round.positions, isFoul),
    ownSide: match.ownSide,
    previous: match,
  };
}
