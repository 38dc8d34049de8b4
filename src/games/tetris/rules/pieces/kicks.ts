import type { Point } from '../../../../core/geometry';
import { moved, type Piece } from './pieces';
import type { Well } from './well';

type Kicks = [right: number, up: number][];

/** The Super Rotation System's tests for a clockwise turn from each state. */
const THREE_WIDE: Kicks[] = [
  [
    [0, 0],
    [-1, 0],
    [-1, 1],
    [0, -2],
    [-1, -2],
  ],
  [
    [0, 0],
    [1, 0],
    [1, -1],
    [0, 2],
    [1, 2],
  ],
  [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, -2],
    [1, -2],
  ],
  [
    [0, 0],
    [-1, 0],
    [-1, -1],
    [0, 2],
    [-1, 2],
  ],
];

const FOUR_WIDE: Kicks[] = [
  [
    [0, 0],
    [-2, 0],
    [1, 0],
    [-2, -1],
    [1, 2],
  ],
  [
    [0, 0],
    [-1, 0],
    [2, 0],
    [-1, 2],
    [2, -1],
  ],
  [
    [0, 0],
    [2, 0],
    [-1, 0],
    [2, 1],
    [-1, -2],
  ],
  [
    [0, 0],
    [1, 0],
    [-2, 0],
    [1, -2],
    [-2, 1],
  ],
];

const STANDING_UP: Kicks = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
const LYING_DOWN: Kicks = [
  [0, 0],
  [-1, 0],
  [0, -1],
  [-1, -1],
];

/** A half turn tries the same shifts from every state: none, up, right, left and down. */
const HALF_TURN: Kicks = [
  [0, 0],
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
];

/** Quarter turns clockwise. */
export type Turn = 1 | -1 | 2;

/** The shifts that a turn tries, in order. Unlike in the tables above, `y` points downwards. */
export function kicksFor({ shape, turn }: Pick<Piece, 'shape' | 'turn'>, direction: Turn): Point[] {
  const shifts = (kicks: Kicks, sign = 1) =>
    kicks.map(([right, up]) => ({ x: sign * right + 0, y: 0 - sign * up }));
  if (shape === 'O' || shape === 'square') return [{ x: 0, y: 0 }];
  if (direction === 2) return shifts(HALF_TURN);
  if (shape === 'domino') return shifts(turn % 2 === 0 ? STANDING_UP : LYING_DOWN);
  const table = shape === 'I' ? FOUR_WIDE : THREE_WIDE;
  // Turning back tries the opposite of each test that the turn forward makes.
  return direction === 1 ? shifts(table[turn]) : shifts(table[(turn + 3) % 4], -1);
}

/** The turned piece, and the index of the kick by which a T-spin is judged. Returns undefined if there is no room. */
export function turnIn(well: Well, piece: Piece, direction: Turn, mayKick = true) {
  const turned = moved(piece, 0, 0);
  turned.turn = (piece.turn + direction + 4) % 4;
  const kicks = mayKick ? kicksFor(piece, direction) : [{ x: 0, y: 0 }];
  const kick = kicks.findIndex(({ x, y }) => well.fits(turned, x, y));
  if (kick < 0) return undefined;
  return { piece: moved(turned, kicks[kick].x, kicks[kick].y), kick: direction === 2 ? 0 : kick };
}
