import Phaser from 'phaser';
import { distance, type Point } from '../core/geometry';
import { arrows, onShortcuts } from '../platform/keys';
import { onDrags, pointOf, type Drag, type Pointer } from './pointers';
import type { StageScene } from './scene';

/** The CSS pixels that a press may move and still count as a tap. */
export const SLOP = 10;
const LONG_PRESS = 380;

interface Press {
  tap?(pointer: Pointer): void;
  /** This is for touch only. Lifting the finger afterwards does not count as a tap. */
  longPress?(pointer: Pointer): void;
  /** Called once when the press is over, whatever became of it. */
  done?(): void;
  /** Milliseconds to a long press. */
  holdTime?: number;
  /** Whether a press that has moved to this place still counts as a press. */
  forgives?(pointer: Pointer): boolean;
}

/** Tells a tap from a long press. A press that moves too far is neither. */
export function press(start: Pointer, handlers: Press): Drag {
  let live = true;
  const finish = (action?: (pointer: Pointer) => void) => {
    if (!live) return;
    live = false;
    clearTimeout(timer);
    handlers.done?.();
    action?.(start);
  };
  const waitsForLong = start.touch && handlers.longPress !== undefined;
  const timer = waitsForLong
    ? setTimeout(() => finish((at) => handlers.longPress?.(at)), handlers.holdTime ?? LONG_PRESS)
    : undefined;
  return {
    move(pointer) {
      if (distance(pointer, start) > SLOP && !handlers.forgives?.(pointer)) finish();
    },
    end: () => finish((at) => handlers.tap?.(at)),
    cancel: () => finish(),
  };
}

/**
 * A game's own handlers for a press. A press that moves pans the view, unless `holds` is set or `forgives` returns
 * true.
 */
export type BoardDrag = Drag & { holds?: boolean } & Pick<Press, 'forgives'>;

const middle = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Pan and zoom by drag, pinch, wheel and keys. A second finger cancels what the first began. */
export function onBoardGestures(
  scene: StageScene,
  begin: (pointer: Pointer) => BoardDrag | undefined = () => undefined,
): void {
  const { viewport } = scene;
  const fingers = new Set<{ at: Point; drag?: BoardDrag }>();

  function follow(start: Pointer): Drag {
    for (const other of fingers) {
      other.drag?.cancel?.();
      other.drag = undefined;
    }
    const finger = { at: start as Point, drag: fingers.size === 0 ? begin(start) : undefined };
    fingers.add(finger);
    return {
      move(pointer) {
        const other = [...fingers].find((each) => each !== finger);
        if (finger.drag) {
          const pans =
            !finger.drag.holds &&
            distance(pointer, start) > SLOP &&
            !finger.drag.forgives?.(pointer) &&
            (pointer.touch || !viewport.isFitted);
          if (!pans) return finger.drag.move?.(pointer);
          finger.drag.cancel?.();
          finger.drag = undefined;
        }
        const fraction = other ? 0.5 : 1;
        viewport.panBy((pointer.x - finger.at.x) * fraction, (pointer.y - finger.at.y) * fraction);
        if (other) {
          const spread =
            Math.max(1, distance(pointer, other.at)) / Math.max(1, distance(finger.at, other.at));
          viewport.zoomBy(spread, middle(pointer, other.at));
        }
        finger.at = pointer;
      },
      end(pointer) {
        fingers.delete(finger);
        finger.drag?.end?.(pointer);
      },
      cancel() {
        fingers.delete(finger);
        finger.drag?.cancel?.();
      },
    };
  }

  const zoomByWheel = (pointer: Phaser.Input.Pointer) => {
    const event = pointer.event as WheelEvent;
    if (event.target !== scene.canvas) return;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    viewport.zoomBy(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pointOf(pointer));
  };

  onDrags(scene, follow);
  scene.takeWheel(true);
  scene.input.on(Phaser.Input.Events.POINTER_WHEEL, zoomByWheel);
  scene.own(
    onShortcuts({
      '+': () => viewport.zoomBy(1.4),
      '=': () => viewport.zoomBy(1.4),
      '-': () => viewport.zoomBy(1 / 1.4),
      '0': () => viewport.fit(),
      ...arrows((dx, dy) => viewport.panBy(-80 * dx, -80 * dy), 'Shift+'),
    }),
  );
}
