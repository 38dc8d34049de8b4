import { together, type Unbind } from '../../../core/unbind';
import { codeOf } from '../../../platform/key-caps';
import { belongsToPage } from '../../../platform/keys';
import { listen } from '../../../platform/listen';
import type { Stacking } from '../modes/stacking';

/** The game repeats held keys itself, so the system's repeats are ignored. */
export function onKeys(mode: Stacking): Unbind {
  const { bindings, session } = mode;
  const down = (event: KeyboardEvent) => {
    const code = codeOf(event);
    const action = bindings.actionOf(code);
    const isShortcut = (event.ctrlKey && !code.startsWith('Control')) || event.metaKey;
    if (event.defaultPrevented || isShortcut || belongsToPage(event)) return;
    const proceeds = !mode.isLive() && (code === 'Enter' || (code === 'Space' && !session.isOver));
    if (!action && !proceeds && code !== 'KeyP' && code !== 'KeyR') return;
    event.preventDefault();
    if (event.repeat) return;
    if (proceeds) session.proceed();
    else if (action) mode.press(action);
    else if (code === 'KeyP') session.togglePause();
    else mode.startAgain();
  };
  const up = (event: KeyboardEvent) => {
    const action = bindings.actionOf(codeOf(event));
    if (action) mode.release(action);
  };
  return together(listen(window, 'keydown', down), listen(window, 'keyup', up));
}
