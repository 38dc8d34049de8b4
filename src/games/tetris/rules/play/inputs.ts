// Which inputs a player can make. In the solo modes and in a match, an input is a move.
import * as v from 'valibot';
import { count, type Range } from '../../../../core/limits';
import { ACTIONS, isHandling, type Action, type Input, type Playfield } from './playfield';

export const USUAL_HANDLING = { repeatDelay: 160, repeatRate: 35, softRate: 30 };

export const HANDLING_LIMITS = {
  repeatDelay: { min: 30, max: 400 },
  repeatRate: { min: 0, max: 150 },
  softRate: { min: 0, max: 150 },
};

/** In milliseconds. It is about the time that a player needs to see that a piece has locked. */
export const DROP_GUARD = 200;

/** The actions whose keys go on working until they are released. */
export const HELD_ACTIONS = ['left', 'right', 'soft'] as const;

export type HeldAction = (typeof HELD_ACTIONS)[number];

const CLASSIC_ACTIONS: Action[] = ['left', 'right', 'turn', 'fast'];

/** Presses between two pieces are all carried out at once, so there must not be too many. */
const MOST_WAITING = 1000;

export const isHeld = (action: Action): action is HeldAction =>
  HELD_ACTIONS.some((held) => held === action);

/** The inputs of a key that is pressed and released at once. */
export function tapOf(action: Action): Input[] {
  const press = { action, value: 1 };
  return isHeld(action) ? [press, { action, value: 0 }] : [press];
}

export const inputSchema = v.object({ action: v.picklist(ACTIONS), value: count });

function valuesOf(action: Action): Range {
  if (action === 'dropGuard') return { min: 0, max: DROP_GUARD };
  if (isHandling(action)) return HANDLING_LIMITS[action];
  const isSideways = action === 'left' || action === 'right';
  return { min: 0, max: isSideways ? 1 + HANDLING_LIMITS.repeatDelay.max : 1 };
}

/** Whether a player could make this input. A key that moves nothing, as against a wall, is still legal. */
export function isLegal({ config, phase, waiting }: Playfield, { action, value }: Input): boolean {
  const isClassic = config.fastDelay !== undefined;
  const hasKey = isClassic ? CLASSIC_ACTIONS.includes(action) : action !== 'fast';
  const { min, max } = valuesOf(action);
  return (
    phase === 'playing' && hasKey && value >= min && value <= max && waiting.length < MOST_WAITING
  );
}
