// The words of the Tetris Bot Protocol (github.com/tetris-bot-protocol/tbp-spec), and their meaning in our well.
import * as v from 'valibot';
import { range } from '../../../../core/geometry';
import { RUBBLE, TETROMINOES, type Piece, type Shape } from '../pieces/pieces';
import type { Place } from '../pieces/routes';
import type { Well } from '../pieces/well';
import type { Playfield } from '../play/playfield';

const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;
const BOARD_ROWS = 40;

const coordinate = v.pipe(v.number(), v.integer(), v.minValue(-99), v.maxValue(99));

export const moveSchema = v.object({
  location: v.object({
    type: v.picklist(TETROMINOES),
    orientation: v.picklist(ORIENTATIONS),
    x: coordinate,
    y: coordinate,
  }),
  spin: v.picklist(['none', 'mini', 'full']),
});

export type TbpMove = v.InferOutput<typeof moveSchema>;

/** The cell of a piece's box that the protocol calls its centre, for each orientation. */
const CENTRES: Partial<Record<Shape, [x: number, y: number][]>> = {
  O: [
    [0, 1],
    [0, 0],
    [1, 0],
    [1, 1],
  ],
  I: [
    [1, 1],
    [2, 1],
    [2, 2],
    [1, 2],
  ],
};

/** The protocol counts rows from the floor upwards, and our well counts them downwards from its top. */
export function placeOf({ location, spin }: TbpMove, well: Well): Place {
  const turn = ORIENTATIONS.indexOf(location.orientation);
  const [centreX, centreY] = CENTRES[location.type]?.[turn] ?? [1, 1];
  const piece: Piece = {
    shape: location.type,
    colour: 1 + TETROMINOES.indexOf(location.type),
    turn,
    x: location.x - centreX,
    y: well.height - 1 - location.y - centreY,
  };
  return { piece, spin };
}

/** How many pieces of the deal a player has seen, those in the preview included. */
export const piecesSeen = ({ piecesTaken, config }: Playfield) => piecesTaken + config.nextPieces;

export const shapesFrom = (field: Playfield, first: number) =>
  field.deal.pieces.slice(first, piecesSeen(field)).map(({ shape }) => shape);

/** A player can count which pieces are left in the bag. They are listed in a fixed order, which gives nothing away. */
function bagState(field: Playfield): Shape[] {
  const seen = piecesSeen(field);
  const drawn = shapesFrom(field, seen - (seen % TETROMINOES.length));
  return TETROMINOES.filter((shape) => !drawn.includes(shape));
}

const cellName = (cell: number) =>
  cell === 0 ? null : cell === RUBBLE ? 'G' : TETROMINOES[cell - 1];

export const RULES_MESSAGE = { type: 'rules', randomizer: 'seven_bag' };

export function startMessage(field: Playfield, current: Shape) {
  const { well } = field;
  return {
    type: 'start',
    hold: field.held?.shape ?? null,
    queue: [current, ...shapesFrom(field, field.piecesTaken)],
    combo: field.streak,
    back_to_back: field.lastWasHard,
    board: range(BOARD_ROWS).map((y) => Array.from(well.row(well.height - 1 - y), cellName)),
    randomizer: { type: 'seven_bag', bag_state: bagState(field) },
  };
}
