import { distance, range } from '../../../../core/geometry';
import { withItem } from '../../../../core/lists';
import type { Positions, Shot, Turtle } from '../table/layout';
import { MATCH_TABLES, RACKS, type MatchTableName, type RackName } from './match-tables';
import { afterShot, newRound, type Round } from '../physics/round';
import { TURTLE_RADIUS } from '../table/table';

export type Side = 'blue' | 'yellow';

export interface Venue {
  table: MatchTableName;
  rack: RackName;
}

export interface Match extends Round, Venue {
  turn: Side;
}

/** The green turtle, which both sides shoot. */
export const CUE = 0;

const CUE_SPOT = { x: -170, y: 0 };

export const USUAL_VENUE: Venue = { table: 'six', rack: 'ring' };

export const otherSide = (side: Side): Side => (side === 'blue' ? 'yellow' : 'blue');

export function newMatch(first: Side, { table, rack } = USUAL_VENUE): Match {
  const positions = RACKS[rack].map(([x, y], index): Turtle => ({
    x: 110 + x,
    y,
    coat: index % 2 ? first : otherSide(first),
    sunk: false,
  }));
  return {
    ...newRound(MATCH_TABLES[table].layout, [
      { ...CUE_SPOT, coat: 'green', sunk: false },
      ...positions,
    ]),
    turn: first,
    table,
    rack,
  };
}

export const leftOf = (positions: Positions, side: Side) =>
  positions.filter(({ coat, sunk }) => coat === side && !sunk).length;

export const sunkOf = (positions: Positions, side: Side) =>
  positions.filter(({ coat, sunk }) => coat === side && sunk).length;

/** A shot that clears both colours wins for the side that played it. */
export function winnerOf({ positions, turn }: Match): Side | undefined {
  return [turn, otherSide(turn)].find((side) => leftOf(positions, side) === 0);
}

function withCueBack(positions: Positions): Positions {
  const places = range(12).map((step) => ({ x: CUE_SPOT.x + 30 * step, y: CUE_SPOT.y }));
  const free = places.find((place) =>
    positions.every((turtle) => turtle.sunk || distance(turtle, place) > 2 * TURTLE_RADIUS),
  );
  return withItem(positions, CUE, { ...(free ?? CUE_SPOT), coat: 'green', sunk: false });
}

export function playShot<Game extends Match>(match: Game, shot: Shot): Game {
  const { turn } = match;
  const round = afterShot(match, shot);
  const left = leftOf(round.positions, turn);
  const fouled = round.positions[CUE].sunk;
  const goesOn = left === 0 || (!fouled && left < leftOf(match.positions, turn));
  return {
    ...match,
    ...round,
    positions: fouled ? withCueBack(round.positions) : round.positions,
    turn: goesOn ? turn : otherSide(turn),
  };
}
