import type { Action } from '../play/playfield';

export type PadAction = Action | 'start';

/** The parts of a `Gamepad` that are read. */
interface Pad {
  mapping: string;
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

/** Buttons of the standard layout: the D-pad, the face buttons, the shoulders and Start. */
const STANDARD: [PadAction, number[]][] = [
  ['left', [14]],
  ['right', [15]],
  ['soft', [13]],
  ['drop', [12]],
  ['fast', [12, 13]],
  ['turn', [0]],
  ['flip', [3]],
  ['turnBack', [1, 2]],
  ['hold', [4, 5, 6, 7]],
  ['start', [9]],
];
const STICK = 0.55;

/**
 * The actions that a pad is pressing. Without the standard layout, the number of a button tells us nothing. Then the
 * stick moves and drops, and any button turns the piece, or starts a game if none is running.
 */
export function actionsDown(
  { mapping, axes: [x = 0, y = 0], buttons }: Pad,
  isRunning: boolean,
): PadAction[] {
  const down: PadAction[] = [];
  if (Math.abs(x) > STICK) down.push(x < 0 ? 'left' : 'right');
  if (y > STICK) down.push('soft');
  if (mapping === 'standard') {
    for (const [action, numbers] of STANDARD)
      if (numbers.some((number) => buttons.at(number)?.pressed)) down.push(action);
    return down;
  }
  if (y > STICK) down.push('fast');
  // The stick must point straight up, since a hard drop cannot be taken back.
  if (y < -STICK && Math.abs(x) < STICK / 2) down.push('drop');
  if (buttons.some(({ pressed }) => pressed)) down.push(isRunning ? 'turn' : 'start');
  return down;
}
