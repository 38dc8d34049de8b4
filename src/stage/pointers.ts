import type { Point } from '../core/geometry';
import { listen, together, type Unbind } from '../platform/listen';

/** A mouse, pen or finger, in CSS pixels of the canvas. */
export interface Pointer extends Point {
  touch: boolean;
  /** The mouse buttons that are down, as `LEFT | RIGHT | MIDDLE`. */
  buttons: number;
  time: number;
}

export const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** What follows one press. Exactly one of `end` and `cancel` is called. */
export interface Drag {
  move?(pointer: Pointer): void;
  end?(pointer: Pointer): void;
  cancel?(): void;
}

export function locate(canvas: HTMLElement, event: MouseEvent): Point {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

function pointerOf(canvas: HTMLElement, event: PointerEvent): Pointer {
  // Ctrl-click is the right click of a one-button Mac.
  const buttons = event.ctrlKey && event.buttons === LEFT ? RIGHT : event.buttons;
  return {
    ...locate(canvas, event),
    touch: event.pointerType !== 'mouse',
    buttons,
    time: event.timeStamp,
  };
}

/**
 * Follows each press to its end, also outside the canvas. Pointer events are used, not Phaser's
 * input, because only they can be captured and tell a cancelled touch from a lifted one.
 */
export function onDrags(
  canvas: HTMLElement,
  start: (pointer: Pointer) => Drag | undefined,
): Unbind {
  const drags = new Map<number, Drag | undefined>();
  const take = (id: number) => {
    const drag = drags.get(id);
    drags.delete(id);
    return drag;
  };
  const cancelAll = () => [...drags.keys()].forEach((id) => take(id)?.cancel?.());
  return together(
    listen(canvas, 'pointerdown', (event) => {
      take(event.pointerId)?.cancel?.();
      canvas.setPointerCapture(event.pointerId);
      drags.set(event.pointerId, start(pointerOf(canvas, event)));
    }),
    listen(window, 'pointermove', (event) =>
      drags.get(event.pointerId)?.move?.(pointerOf(canvas, event)),
    ),
    listen(window, 'pointerup', (event) => take(event.pointerId)?.end?.(pointerOf(canvas, event))),
    listen(window, 'pointercancel', (event) => take(event.pointerId)?.cancel?.()),
    listen(canvas, 'contextmenu', (event) => event.preventDefault()),
    // Else a tap also clicks whatever button it makes appear under the finger.
    listen(canvas, 'touchend', (event) => {
      if (event.cancelable) event.preventDefault();
    }),
    listen(window, 'blur', cancelAll),
    cancelAll,
  );
}

/** Where the mouse is, or nothing when it leaves. */
export function onHover(canvas: HTMLElement, hover: (at: Point | undefined) => void): Unbind {
  return together(
    listen(canvas, 'pointermove', (event) =>
      hover(event.pointerType === 'mouse' ? locate(canvas, event) : undefined),
    ),
    listen(canvas, 'pointerleave', () => hover(undefined)),
  );
}
