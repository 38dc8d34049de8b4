import { belongsToPage } from '../../../platform/keys';
import { listen, together, type Unbind } from '../../../platform/listen';
import { codeOf } from './bindings';
import type { Session } from './session';

const RESULT_STAYS = 1500;

/** The game repeats held keys itself, so the system's repeats are ignored. */
export function onKeys(session: Session): Unbind {
  const { bindings } = session.setup;
  const down = (event: KeyboardEvent) => {
    const code = codeOf(event);
    const action = bindings.actionOf(code);
    const isShortcut = (event.ctrlKey && !code.startsWith('Control')) || event.metaKey;
    if (event.defaultPrevented || isShortcut || belongsToPage(event)) return;
    const phase = session.phase.value;
    const isWaiting = phase !== 'playing' && phase !== 'countdown';
    // Keys are hammered as a game is lost, and must not sweep the result away.
    const isFresh = performance.now() - session.endedAt < RESULT_STAYS;
    const proceeds =
      isWaiting && !isFresh && (code === 'Enter' || (code === 'Space' && phase !== 'over'));
    if (!action && !proceeds && code !== 'KeyP' && code !== 'KeyR') return;
    event.preventDefault();
    if (event.repeat) return;
    if (proceeds) session.proceed();
    else if (action) session.press(action);
    else if (code === 'KeyP') session.togglePause();
    else void session.startAgain();
  };
  const up = (event: KeyboardEvent) => {
    const action = bindings.actionOf(codeOf(event));
    if (action) session.release(action);
  };
  return together(listen(window, 'keydown', down), listen(window, 'keyup', up));
}
