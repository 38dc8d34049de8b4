import { together, type Unbind } from '../../../core/unbind';
import { dialogIsOpen } from '../../../platform/keys';
import { listen } from '../../../platform/listen';
import type { Steerable } from '../modes/playable';
import type { PlayerInput } from '../modes/player-input';
import { actionsDown, type PadAction } from '../rules/input/pad-reading';

/**
 * Gamepads send no events. Reading them once a frame could delay a press by a frame, so they are read this often, in
 * milliseconds.
 */
const POLL_EVERY = 4;

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A host's permissions policy may forbid gamepads, and a page on plain HTTP may lack the function.
    return [];
  }
}

/**
 * A single player can use any pad. Two players have one pad each, and if there is only one it is the second player's.
 */
function padsOf(seat: number, players: number): Gamepad[] {
  const pads = dialogIsOpen() ? [] : connected();
  return players === 1 ? pads : pads.filter((_, index) => (pads.length === 1 ? 1 : index) === seat);
}

export function onGamepads(mode: Steerable): Unbind {
  const { session } = mode;
  const down = new Map<PlayerInput, Set<PadAction>>();
  let timer: ReturnType<typeof setInterval> | undefined;
  const read = (player: PlayerInput, pads: Gamepad[]) => {
    const before = down.get(player) ?? new Set();
    const now = new Set(pads.flatMap((pad) => actionsDown(pad, mode.isLive())));
    for (const action of [...player.bindings.actions, 'start' as const]) {
      if (now.has(action) === before.has(action)) continue;
      if (action === 'start') {
        // A button that was turning a piece as the game ended does not start the next.
        if (now.has(action) && (mode.isLive() || !before.has('turn'))) session.togglePause?.();
      } else if (now.has(action)) player.press(action);
      else player.release(action);
    }
    down.set(player, now);
  };
  const poll = () =>
    mode.players().forEach((player, seat, { length }) => read(player, padsOf(seat, length)));
  const follow = () => {
    clearInterval(timer);
    if (connected().length > 0) timer = setInterval(poll, POLL_EVERY);
  };
  const unplugged = () => {
    mode.interrupt();
    follow();
  };
  follow();
  return together(
    listen(window, 'gamepadconnected', follow),
    listen(window, 'gamepaddisconnected', unplugged),
    () => clearInterval(timer),
  );
}
