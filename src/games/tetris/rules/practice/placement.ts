// Placing one piece at once, by a list of keys and with no time passing.
import type { ModeConfig } from '../config';
import { afterKey, type Step } from '../pieces/routes';
import { hardDrop, hold } from '../play/piece-motion';
import type { Landing, Playfield } from '../play/playfield';
import { pileOf, playfieldAt, signOf, type Position } from './position';
import { meets, type Goal } from './set-ups';

export interface Placement {
  /** Whether the piece is first swapped with the held one. */
  holds: boolean;
  /** The keys that come before the hard drop. */
  keys: Step[];
}

/** Lands the falling piece, and brings in no other. Returns undefined if the hold or a key has no effect. */
export function playRoute(field: Playfield, { holds, keys }: Placement): Landing | undefined {
  if (holds && field.falling) hold(field, field.falling);
  const { falling, well, mayHold } = field;
  if (!falling || (holds && mayHold)) return undefined;
  for (const key of keys) {
    const pose = afterKey(well, falling.piece, key);
    if (!pose) return undefined;
    falling.piece = pose.piece;
    falling.kick = pose.kick;
  }
  return hardDrop(field, falling);
}

/** Returns undefined if the placement is not possible. */
export function afterPlacing(
  before: Position,
  config: ModeConfig,
  placement: Placement,
  goal?: Goal,
): Position | undefined {
  const field = playfieldAt(before, config);
  const landing = playRoute(field, placement);
  if (!landing) return undefined;
  const after = {
    ...before,
    pile: pileOf(field.well),
    queue: before.queue.slice(field.piecesTaken),
    held: field.held ? signOf(field.held) : '',
    streak: field.streak,
    lastWasHard: field.lastWasHard,
    chain: landing.award.patches.length > 0 ? before.chain + 1 : 0,
    placed: before.placed + 1,
  };
  return { ...after, isSolved: goal !== undefined && meets(goal, landing, after) };
}
