import type { Piece } from '../pieces/pieces';
import { routeTo, type Place, type Route } from '../pieces/routes';
import type { Well } from '../pieces/well';
import type { Action, Input } from '../play/playfield';

const COUNTED: Action[] = ['left', 'right', 'turn', 'turnBack', 'flip', 'soft'];

export interface Finesse {
  used: number;
  fewest: Route;
}

export const isFault = ({ used, fewest }: Finesse) => used > fewest.keys.length;

/**
 * Compares the keys that a piece took with the fewest that reach its place. `well` is as it was before the piece. A
 * soft drop counts only if the place needs one. Returns undefined if whole key presses cannot reach the place.
 */
export function finesseOf(
  well: Well,
  start: Piece,
  place: Place,
  inputs: Input[],
): Finesse | undefined {
  const fewest = routeTo(well, { piece: start }, place);
  if (!fewest) return undefined;
  const counts = ({ action, value }: Input) =>
    value > 0 && COUNTED.includes(action) && (action !== 'soft' || fewest.keys.includes('soft'));
  return { used: inputs.filter(counts).length, fewest };
}
