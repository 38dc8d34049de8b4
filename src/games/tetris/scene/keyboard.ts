import { together, type Unbind } from '../../../core/unbind';
import { codeOf } from '../../../platform/key-caps';
import { belongsToPage } from '../../../platform/keys';
import { listen } from '../../../platform/listen';
import type { Steerable } from '../modes/playable';

/**
 * The game repeats held keys itself, so it ignores the system's repeats. A key that plays is never used as a shortcut.
 */
export function onKeys(mode: Steerable): Unbind {
  const { session } = mode;
  const boundTo = (code: string) =>
    mode
      .players()
      .flatMap((player) => {
        const action = player.bindings.actionOf(code);
        return action ? [{ player, action }] : [];
      })
      .at(0);
  const down = (event: KeyboardEvent) => {
    const code = codeOf(event);
    const bound = boundTo(code);
    const playsWithControl = bound && (boundTo('ControlLeft') ?? boundTo('ControlRight'));
    const isShortcut = (event.ctrlKey && !playsWithControl) || event.metaKey;
    if (event.defaultPrevented || isShortcut || belongsToPage(event)) return;
    const proceeds = !mode.isLive() && (code === 'Enter' || (code === 'Space' && !session.isOver));
    if (!bound && !proceeds && code !== 'KeyP' && code !== 'KeyR') return;
    event.preventDefault();
    if (event.repeat) return;
    if (proceeds) session.proceed?.();
    else if (bound) bound.player.press(bound.action);
    else if (code === 'KeyP') session.togglePause?.();
    else mode.startAgain?.();
  };
  const up = (event: KeyboardEvent) => {
    const bound = boundTo(codeOf(event));
    bound?.player.release(bound.action);
  };
  return together(listen(document, 'keydown', down), listen(window, 'keyup', up));
}
