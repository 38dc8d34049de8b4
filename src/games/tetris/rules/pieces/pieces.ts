import type { Point } from '../../../../core/geometry';

export const DOMINOES = ['domino', 'square'] as const;
/** In the order of their colours: red, orange, yellow, green, blue, violet, cyan. */
export const TETROMINOES = ['Z', 'L', 'O', 'S', 'J', 'T', 'I'] as const;
export const SHAPES = [...DOMINOES, ...TETROMINOES] as const;

export type Shape = (typeof SHAPES)[number];

export const DOMINO_COLOURS = 6;
/** A cell of the well is 0 when empty, a colour from 1 to 7, or rubble. */
export const RUBBLE = 8;

/** `x` and `y` are the top-left corner of its box, with y downwards. `turn` counts clockwise. */
export interface Piece extends Point {
  shape: Shape;
  colour: number;
  turn: number;
}

const DRAWINGS: Record<Shape, string[]> = {
  domino: ['##'],
  square: ['##', '##'],
  Z: ['##.', '.##', '...'],
  L: ['..#', '###', '...'],
  O: ['##', '##'],
  S: ['.##', '##.', '...'],
  J: ['#..', '###', '...'],
  T: ['.#.', '###', '...'],
  I: ['....', '####', '....', '....'],
};

/**
 * The cells after each quarter turn. A piece's box turns as a whole and keeps its top-left corner, as the school
 * exercise asks.
 */
function turnsOf(rows: string[]): Point[][] {
  let cells = rows.flatMap((row, y) =>
    Array.from(row).flatMap((mark, x) => (mark === '#' ? [{ x, y }] : [])),
  );
  return [0, 1, 2, 3].map((turn) => {
    const current = cells;
    const height = turn % 2 === 0 ? rows.length : rows[0].length;
    cells = cells.map(({ x, y }) => ({ x: height - 1 - y, y: x }));
    return current;
  });
}

const TURNS = Object.fromEntries(SHAPES.map((shape) => [shape, turnsOf(DRAWINGS[shape])]));

export const offsetsOf = ({ shape, turn }: Pick<Piece, 'shape' | 'turn'>): readonly Point[] =>
  TURNS[shape][turn];

export const cellsOf = (piece: Piece): Point[] =>
  offsetsOf(piece).map(({ x, y }) => ({ x: piece.x + x, y: piece.y + y }));

/** The computer moves many thousands of pieces, and naming the fields is much faster than spreading them. */
export const moved = ({ shape, colour, turn, x, y }: Piece, dx: number, dy: number): Piece => ({
  shape,
  colour,
  turn,
  x: x + dx,
  y: y + dy,
});

export const widthOf = (piece: Pick<Piece, 'shape' | 'turn'>) =>
  1 + Math.max(...offsetsOf(piece).map(({ x }) => x));
