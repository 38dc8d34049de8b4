import { together, type Unbind } from '../../../core/unbind';
import { dialogIsOpen } from '../../../platform/keys';
import { listen } from '../../../platform/listen';
import type { Stacking } from '../modes/stacking';
import { actionsDown, type PadAction } from '../rules/pad-reading';

/** Gamepads send no events, and once a frame would add up to a frame of delay. */
const POLL_EVERY = 4;

const connected = () =>
  ('getGamepads' in navigator ? navigator.getGamepads() : []).filter((pad) => pad !== null);

export function onGamepads(mode: Stacking): Unbind {
  const { session } = mode;
  const actions = [...mode.bindings.actions, 'start' as const];
  let before = new Set<PadAction>();
  let timer: ReturnType<typeof setInterval> | undefined;
  const poll = () => {
    const pads = dialogIsOpen() ? [] : connected();
    const now = new Set(pads.flatMap((pad) => actionsDown(pad, mode.isLive())));
    for (const action of actions) {
      if (now.has(action) === before.has(action)) continue;
      if (action === 'start') {
        // A button that was turning a piece as the game ended does not start the next.
        if (now.has(action) && (mode.isLive() || !before.has('turn'))) session.togglePause();
      } else if (now.has(action)) mode.press(action);
      else mode.release(action);
    }
    before = now;
  };
  const follow = () => {
    clearInterval(timer);
    if (connected().length > 0) timer = setInterval(poll, POLL_EVERY);
  };
  const unplugged = () => {
    session.pause();
    follow();
  };
  follow();
  return together(
    listen(window, 'gamepadconnected', follow),
    listen(window, 'gamepaddisconnected', unplugged),
    () => clearInterval(timer),
  );
}
