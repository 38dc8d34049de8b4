import type { TimedMove } from '../../../../engine/move-log';
import { isHandling, type Input, type Playfield } from '../play/playfield';

/** The milliseconds that each ten rows took. */
export const splitTimes = ({ splits }: Playfield) =>
  splits.map((time, index) => time - (splits[index - 1] ?? 0));

/**
 * The presses for each piece, the drop and the hold included. A key that is held counts once. Returns undefined for a
 * game that was steered by swipes, since the log has a press for each cell of a drag. Such a press takes no time.
 */
export function keysPerPiece(moves: TimedMove<Input>[], pieces: number): number | undefined {
  let presses = 0;
  let sideways = 0;
  let dragged = 0;
  moves.forEach(({ time, move: { action, value } }, index) => {
    if (value === 0 || isHandling(action)) return;
    presses++;
    if (action !== 'left' && action !== 'right' && action !== 'down') return;
    const next = moves.at(index + 1);
    sideways++;
    if (action === 'down' || (next?.time === time && next.move.action === action)) dragged++;
  });
  // A busy page may also get a real key's press and release at once, but seldom.
  return pieces === 0 || dragged > sideways / 4 ? undefined : presses / pieces;
}
