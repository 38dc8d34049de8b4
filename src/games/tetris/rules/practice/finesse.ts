import { entered } from '../play/moves';
import { routeTo, type Route } from '../pieces/routes';
import type { Action, Input, Landing } from '../play/state';
import type { Well } from '../pieces/well';
import { inTheMiddle } from '../pieces/deal';
import type { Rules } from '../modes';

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
  rules: Rules,
  inputs: Input[],
  { piece, award }: Landing,
): Finesse | undefined {
  const start = entered(well, inTheMiddle(rules, piece.shape, piece.colour));
  const fewest = routeTo(well, { piece: start }, { piece, spin: award.spin });
  if (!fewest) return undefined;
  const counts = ({ action, value }: Input) =>
    value > 0 && COUNTED.includes(action) && (action !== 'soft' || fewest.keys.includes('soft'));
  return { used: inputs.filter(counts).length, fewest };
}
