import { signal } from '@preact/signals';

/** Set while a board is zoomed in: the way back to seeing all of it. */
export const showWholeBoard = signal<(() => void) | undefined>();

/** The field's width over its height, also before it is first shown. */
export function fieldAspect(): number {
  const box = document.querySelector('.field-area')?.getBoundingClientRect();
  return box ? box.width / Math.max(1, box.height) : innerWidth / innerHeight;
}
