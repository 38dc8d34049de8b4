import { dialogIsOpen } from '../../../platform/keys';
import { listen, together, type Unbind } from '../../../platform/listen';
import type { Action } from '../rules/state';
import type { Session } from './session';

/** Buttons of the standard layout: the D-pad, the face buttons and the shoulders. */
const BUTTONS: Partial<Record<Action, number[]>> = {
  left: [14],
  right: [15],
  soft: [13],
  drop: [12],
  fast: [12, 13],
  turn: [0, 3],
  turnBack: [1, 2],
  hold: [4, 5, 6, 7],
};
const START = 9;
const STICK = 0.55;
/** Gamepads send no events, and once a frame would add up to a frame of delay. */
const POLL_EVERY = 4;

const connected = () =>
  ('getGamepads' in navigator ? navigator.getGamepads() : []).filter((pad) => pad !== null);

function isDown({ buttons, axes: [x = 0, y = 0] }: Gamepad, action: Action | 'start'): boolean {
  const pushed =
    (action === 'left' && x < -STICK) ||
    (action === 'right' && x > STICK) ||
    (action === 'soft' && y > STICK);
  return (
    pushed ||
    (action === 'start' ? [START] : (BUTTONS[action] ?? [])).some(
      (index) => buttons.at(index)?.pressed,
    )
  );
}

export function onGamepads(session: Session): Unbind {
  const actions = [...session.setup.bindings.actions, 'start' as const];
  let before = new Set<Action | 'start'>();
  let timer: ReturnType<typeof setInterval> | undefined;
  const poll = () => {
    const pads = dialogIsOpen() ? [] : connected();
    const now = new Set(actions.filter((action) => pads.some((pad) => isDown(pad, action))));
    for (const action of actions) {
      if (now.has(action) === before.has(action)) continue;
      if (action === 'start') {
        if (now.has(action)) session.togglePause();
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
