/** Hands the keyboard back to the game. */
export function focusField(): void {
  document.querySelector<HTMLElement>('.surface')?.focus({ preventScroll: true });
}

/** After a click, Space and Enter should play the game and not press the same button again. */
export function refocusAfterClick(event: MouseEvent): void {
  const clicked =
    event.target instanceof Element
      ? event.target.closest('button, [type=checkbox], [type=radio]')
      : null;
  const byPointer = event.detail > 0;
  if (byPointer && clicked === document.activeElement && !clicked?.closest('dialog')) focusField();
}
