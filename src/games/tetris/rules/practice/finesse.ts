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
 * The keys that a piece took, against the fewest that reach its place in the `well` before it. A soft drop
 * that the place does not need is only a way to look, and is not counted.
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
