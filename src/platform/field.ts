import { signal } from '@preact/signals';

/** While a board is zoomed in, this holds the function that shows all of it again. */
export const showWholeBoard = signal<(() => void) | undefined>();

/** True from when the browser takes the canvas's graphics context away until it gives it back. */
export const isPictureLost = signal(false);

export const SIDES = ['left', 'top', 'right', 'bottom'] as const;

/** The CSS pixels of canvas that the board leaves free on each side. The score and the tips use that room. */
export const boardMargins = signal<Record<(typeof SIDES)[number], number> | undefined>();

const DOCK_HEIGHT = 56;

/** The field's width over its height, also before it is first shown. */
export function fieldAspect({ docks = 0 } = {}): number {
  // The next game is dealt while a result card still takes room from the field.
  const screen = document.querySelector('.screen');
  const hadResult = screen?.classList.replace('has-result', 'had-result');
  const box = document.querySelector('.field-area')?.getBoundingClientRect();
  if (hadResult) screen?.classList.replace('had-result', 'has-result');
  if (!box) return innerWidth / innerHeight;
  // The rows above and below the field come after a mode's first state. On a low screen they stand beside the field.
  const areDocksToCome = !document.querySelector('.dock') && innerHeight >= 480;
  return box.width / Math.max(1, box.height - (areDocksToCome ? docks * DOCK_HEIGHT : 0));
}
