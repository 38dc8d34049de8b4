import Phaser from 'phaser';
import type { Point } from '../core/geometry';
import { listen } from '../platform/listen';
import type { StageScene } from './scene';
import { fieldSize } from './surface';

/** A mouse, pen or finger, in CSS pixels of the canvas. */
export interface Pointer extends Point {
  touch: boolean;
  /** The mouse buttons that are down, as `LEFT | RIGHT | MIDDLE`. */
  buttons: number;
  time: number;
}

export const LEFT = 1;
export const RIGHT = 2;
export const MIDDLE = 4;

/** The handlers for one press. Exactly one of `end` and `cancel` is called. */
export interface Drag {
  move?(pointer: Pointer): void;
  end?(pointer: Pointer): void;
  cancel?(): void;
}

const { Events } = Phaser.Input;

export function pointOf({ x, y }: Phaser.Input.Pointer): Point {
  const { ratio } = fieldSize.peek();
  return { x: x / ratio, y: y / ratio };
}

function snapshotOf(pointer: Phaser.Input.Pointer): Pointer {
  const { event, buttons, wasTouch } = pointer;
  return {
    ...pointOf(pointer),
    touch: wasTouch,
    // Ctrl-click is the right click of a one-button Mac.
    buttons: event.ctrlKey && buttons === LEFT ? RIGHT : buttons,
    time: event.timeStamp,
  };
}

/** Follows each press to its end, also outside the canvas. A second mouse button is a move of the same press. */
export function onDrags(scene: StageScene, start: (pointer: Pointer) => Drag | undefined): void {
  const { input, canvas } = scene;
  const drags = new Map<Phaser.Input.Pointer, Drag | undefined>();
  const take = (pointer: Phaser.Input.Pointer) => {
    const drag = drags.get(pointer);
    drags.delete(pointer);
    return drag;
  };
  const move = (pointer: Phaser.Input.Pointer) => drags.get(pointer)?.move?.(snapshotOf(pointer));
  const down = (pointer: Phaser.Input.Pointer) => {
    if (drags.has(pointer) && ![LEFT, RIGHT, MIDDLE].includes(pointer.buttons))
      return move(pointer);
    take(pointer)?.cancel?.();
    drags.set(pointer, start(snapshotOf(pointer)));
  };
  const up = (pointer: Phaser.Input.Pointer) => {
    if (pointer.isDown) move(pointer);
    else if (pointer.wasCanceled) take(pointer)?.cancel?.();
    else take(pointer)?.end?.(snapshotOf(pointer));
  };
  // Phaser stops following a finger that has left the canvas, but a pull has to go on there.
  const followOutside = ({ changedTouches, timeStamp: time }: TouchEvent) => {
    const { left, top } = canvas.getBoundingClientRect();
    for (const { identifier, clientX, clientY } of changedTouches) {
      const finger = [...drags.keys()].find(
        (each) => each.wasTouch && each.identifier === identifier,
      );
      if (finger && document.elementFromPoint(clientX, clientY) !== canvas)
        drags
          .get(finger)
          ?.move?.({ x: clientX - left, y: clientY - top, touch: true, buttons: LEFT, time });
    }
  };
  const cancelAll = () => [...drags.keys()].forEach((pointer) => take(pointer)?.cancel?.());
  input.on(Events.POINTER_DOWN, down).on(Events.POINTER_MOVE, move);
  input.on(Events.POINTER_UP, up).on(Events.POINTER_UP_OUTSIDE, up);
  scene.own(
    listen(canvas, 'touchmove', followOutside),
    listen(window, 'blur', cancelAll),
    cancelAll,
  );
}

const CONTROLS = 'a, button, input, label, select, summary, textarea';

/**
 * Like `onDrags`, but also follows a finger that lands beside the canvas on no control, where a thumb rests on a
 * phone.
 */
export function onDragsAnywhere(
  scene: StageScene,
  start: (pointer: Pointer) => Drag | undefined,
): void {
  onDrags(scene, start);
  const { canvas } = scene;
  const drags = new Map<number, Drag | undefined>();
  const take = ({ pointerId }: PointerEvent) => {
    const drag = drags.get(pointerId);
    drags.delete(pointerId);
    return drag;
  };
  const fingerOf = ({ clientX, clientY, timeStamp: time }: PointerEvent): Pointer => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top, touch: true, buttons: LEFT, time };
  };
  const isBeside = (target: EventTarget | null) =>
    target instanceof Element &&
    target !== canvas &&
    target.closest('main')?.contains(canvas) === true &&
    !target.closest(CONTROLS);
  scene.own(
    listen(window, 'pointerdown', (event) => {
      if (event.pointerType === 'touch' && isBeside(event.target))
        drags.set(event.pointerId, start(fingerOf(event)));
    }),
    listen(window, 'pointermove', (event) => drags.get(event.pointerId)?.move?.(fingerOf(event))),
    listen(window, 'pointerup', (event) => take(event)?.end?.(fingerOf(event))),
    listen(window, 'pointercancel', (event) => take(event)?.cancel?.()),
    () => drags.forEach((drag) => drag?.cancel?.()),
  );
}

/** Reports where the mouse is, and undefined when it leaves the canvas. */
export function onHover(
  { input, canvas }: StageScene,
  hover: (at: Point | undefined) => void,
): void {
  input.on(Events.POINTER_MOVE, (pointer: Phaser.Input.Pointer) => {
    if (pointer.event.target === canvas) hover(pointer.wasTouch ? undefined : pointOf(pointer));
  });
  input.on(Events.GAME_OUT, (_time: number, { target }: Event) => {
    if (target === canvas) hover(undefined);
  });
}
