import { mayTakeFocus } from '../platform/embed';
import { listen } from '../platform/listen';

/** Hands the keyboard back to the game. */
export function focusField(): void {
  if (mayTakeFocus())
    document.querySelector<HTMLElement>('.surface')?.focus({ preventScroll: true });
}

/** After a button is used, Space and Enter should play the game and not press it again. */
export function refocusAfterClick({ target, detail }: MouseEvent): void {
  // Keyboard users keep the focus on switches, and screen reader users keep it on on-screen keys, which they press
  // repeatedly.
  const controls =
    detail > 0 ? 'button, summary, [type=checkbox], [type=radio]' : 'button:not([data-pad])';
  const clicked = target instanceof Element ? target.closest(controls) : null;
  if (clicked === document.activeElement && !clicked?.closest('dialog')) focusField();
}

/**
 * Browsers also draw a focus ring on what a script has focused. Ours show only from a key press until the next
 * pointer press.
 */
export function ringOnlyForKeyboard(): void {
  const note = (isUsed: boolean) => () =>
    document.documentElement.toggleAttribute('data-keyboard', isUsed);
  listen(window, 'keydown', note(true), { capture: true });
  listen(window, 'pointerdown', note(false), { capture: true });
}
