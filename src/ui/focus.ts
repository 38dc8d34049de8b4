import { listen } from '../platform/listen';

/** Hands the keyboard back to the game. */
export function focusField(): void {
  document.querySelector<HTMLElement>('.surface')?.focus({ preventScroll: true });
}

/** After a button is used, Space and Enter should play the game and not press it again. */
export function refocusAfterClick({ target, detail }: MouseEvent): void {
  // A keyboard goes on among switches, and a screen reader presses an on-screen key many times.
  const controls =
    detail > 0 ? 'button, summary, [type=checkbox], [type=radio]' : 'button:not([data-pad])';
  const clicked = target instanceof Element ? target.closest(controls) : null;
  if (clicked === document.activeElement && !clicked?.closest('dialog')) focusField();
}

/** Browsers also ring what a script has focused. Ours show only from a key until the next press of a pointer. */
export function ringOnlyForKeyboard(): void {
  const note = (isUsed: boolean) => () =>
    document.documentElement.toggleAttribute('data-keyboard', isUsed);
  listen(window, 'keydown', note(true), { capture: true });
  listen(window, 'pointerdown', note(false), { capture: true });
}
