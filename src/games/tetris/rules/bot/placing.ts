// Turns the place that a bot has chosen into the keys that a player would press.
import { afterKey, routeTo, stepsTo, type Place, type Step } from '../pieces/routes';
import { tapOf } from '../play/inputs';
import { entered } from '../play/piece-motion';
import type { Action, Falling, Input, Playfield, Spin } from '../play/playfield';

const SINGLE_STEPS = { farLeft: 'left', farRight: 'right', soft: 'down' } as const;
const SPINS: Spin[] = ['none', 'mini', 'full'];

/** The piece that would be played after a hold, where it would enter. Returns undefined if there can be no hold. */
function afterHold({ well, held, mayHold, deal, piecesTaken }: Playfield) {
  const next = held ?? deal.pieces[piecesTaken];
  return mayHold && well.fits(next) ? { piece: entered(well, next) } : undefined;
}

/** A key that a player would hold down becomes single taps, so that no input depends on the time. */
export function inputsFor(
  field: Playfield,
  falling: Falling,
  holds: boolean,
  keys: Step[],
): Input[] {
  const actions: Action[] = holds ? ['hold'] : [];
  let { piece } = (holds && afterHold(field)) || falling;
  for (const key of keys) {
    const from = piece;
    piece = afterKey(field.well, from, key)?.piece ?? from;
    if (key !== 'farLeft' && key !== 'farRight' && key !== 'soft') actions.push(key);
    else {
      const distance = Math.abs(piece.x - from.x) + piece.y - from.y;
      actions.push(...Array<Action>(distance).fill(SINGLE_STEPS[key]));
    }
  }
  return [...actions, 'drop' as const].flatMap(tapOf);
}

/**
 * Returns undefined if no keys lead to the place. A place for another piece than the falling one means a hold. Games
 * differ in what they call a spin, so a place is also taken if it can be reached only with another `spin`.
 */
export function wayTo(field: Playfield, falling: Falling, { piece, spin: wanted }: Place) {
  const { well } = field;
  const holds = piece.shape !== falling.piece.shape;
  const start = holds ? afterHold(field) : falling;
  if (start?.piece.shape !== piece.shape || !well.fits(piece) || well.fits(piece, 0, 1))
    return undefined;
  const spins = piece.shape === 'T' ? [...new Set([wanted, ...SPINS])] : ['none' as const];
  for (const spin of spins) {
    const keys =
      routeTo(well, start, { piece, spin })?.keys ?? stepsTo(well, start, { piece, spin });
    if (keys) return { spin, inputs: inputsFor(field, falling, holds, keys) };
  }
  return undefined;
}
