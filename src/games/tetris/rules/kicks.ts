import type { Point } from '../../../core/geometry';
import type { Piece } from './pieces';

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

/** The shifts to try, in order, for a turn in `direction`: 1 is clockwise. They have y downwards. */
export function kicksFor({ shape, turn }: Piece, direction: 1 | -1): Point[] {
  const shifts = (kicks: Kicks, sign = 1) =>
    kicks.map(([right, up]) => ({ x: sign * right + 0, y: 0 - sign * up }));
  if (shape === 'O' || shape === 'square') return [{ x: 0, y: 0 }];
  if (shape === 'domino') return shifts(turn % 2 === 0 ? STANDING_UP : LYING_DOWN);
  const table = shape === 'I' ? FOUR_WIDE : THREE_WIDE;
  // Turning back tries the opposite of each test that the turn forward makes.
  return direction === 1 ? shifts(table[turn]) : shifts(table[(turn + 3) % 4], -1);
}
