import { dialogIsOpen } from '../../../platform/keys';
import { listen, together, type Unbind } from '../../../platform/listen';
import { actionsDown, type PadAction } from '../rules/pad-reading';
import type { Session } from './session';

/** Gamepads send no events, and once a frame would add up to a frame of delay. */
const POLL_EVERY = 4;

const connected = () =>
  ('getGamepads' in navigator ? navigator.getGamepads() : []).filter((pad) => pad !== null);

export function onGamepads(session: Session): Unbind {
  const actions = [...session.setup.bindings.actions, 'start' as const];
  let before = new Set<PadAction>();
  let timer: ReturnType<typeof setInterval> | undefined;
  const poll = () => {
    const pads = dialogIsOpen() ? [] : connected();
    const now = new Set(pads.flatMap((pad) => actionsDown(pad, session.isRunning)));
    for (const action of actions) {
      if (now.has(action) === before.has(action)) continue;
      if (action === 'start') {
        // A button that was turning a piece as the game ended does not start the next.
        if (now.has(action) && (session.isRunning || !before.has('turn'))) session.togglePause();
      } else if (now.has(action)) session.press(action);
      else session.release(action);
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
