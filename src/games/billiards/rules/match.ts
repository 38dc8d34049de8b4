import { distance, range } from '../../../core/geometry';
import { withItem } from '../../../core/lists';
import type { Layout, Positions, Shot, Turtle } from './layout';
import { afterShot, newRound, type Round } from './round';
import { TURTLE_RADIUS } from './table';

export type Side = 'blue' | 'yellow';

export interface Match extends Round {
  turn: Side;
}

/** The green turtle, which both sides shoot. */
export const CUE = 0;

const CUE_SPOT = { x: -170, y: 0 };

const TABLE: Layout = [-1, 1].flatMap((y) =>
  [-1, 0, 1].map(
    (x) =>
      ({
        kind: 'pond',
        x: 296 * x,
        y: (x === 0 ? 228 : 216) * y,
        radius: x === 0 ? 38 : 48,
      }) as const,
  ),
);

export const otherSide = (side: Side): Side => (side === 'blue' ? 'yellow' : 'blue');

export function newMatch(first: Side): Match {
  const ring = [
    [0, 62],
    [44, 44],
    [62, 0],
    [44, -44],
    [0, -62],
    [-44, -44],
    [-62, 0],
    [-44, 44],
  ];
  const positions = ring.map(([x, y], index): Turtle => ({
    x: 110 + x,
    y,
    coat: index % 2 ? first : otherSide(first),
    sunk: false,
  }));
  return {
    ...newRound(TABLE, [{ ...CUE_SPOT, coat: 'green', sunk: false }, ...positions]),
    turn: first,
  };
}

export const leftOf = (positions: Positions, side: Side) =>
  positions.filter(({ coat, sunk }) => coat === side && !sunk).length;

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

export function playShot(match: Match, shot: Shot): Match {
  const { turn } = match;
  const round = afterShot(match, shot);
  const left = leftOf(round.positions, turn);
  const fouled = round.positions[CUE].sunk;
  const goesOn = left === 0 || (!fouled && left < leftOf(match.positions, turn));
  return {
    ...round,
    positions: fouled ? withCueBack(round.positions) : round.positions,
    turn: goesOn ? turn : otherSide(turn),
  };
}
