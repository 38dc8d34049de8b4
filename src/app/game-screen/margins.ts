// The room that a board leaves free on its canvas, which the score and the status use.
import { computed, effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { remSize } from '../../platform/device';
import { boardMargins, SIDES } from '../../platform/field';

/** Until a board is placed there is room, so that nothing takes a row from the field only to give it back. */
const roomOf = (side: (typeof SIDES)[number], rems: number, atFirst = false) =>
  computed(() => {
    const margins = boardMargins.value;
    return margins ? margins[side] >= rems * remSize.value : atFirst;
  });

const isPlaced = computed(() => boardMargins.value !== undefined);

/** Whether the score fits to the left of the board, a status to its right or below it, and the result card to its right. */
export const hasRoom = {
  left: roomOf('left', 7.5),
  right: roomOf('right', 12.5),
  bottom: roomOf('bottom', 3.4, true),
  forResult: roomOf('right', 19.5, true),
};

/**
 * Says whether something that is shown must take its room from the field. Taking room makes the board smaller, which
 * may leave margins that it fits into, and so on for ever. After the second time it therefore keeps the room.
 */
export function useTakesRoom(isShown: boolean, fitsInMargin: () => boolean): boolean {
  const last = useRef({ layout: '', takesRoom: false, times: 0 });
  // Another mode or another size of window is judged afresh.
  const layout = `${isShown} ${isPlaced.value} ${innerWidth} ${innerHeight}`;
  const before = last.current.layout === layout ? last.current : { takesRoom: false, times: 0 };
  const takesRoom = isShown && (before.times >= 2 || !fitsInMargin());
  last.current = {
    layout,
    takesRoom,
    times: before.times + Number(takesRoom && !before.takesRoom),
  };
  return takesRoom;
}

/** Keeps `--margin-left` and its like up to date on the element that is given the returned ref. */
export function useMarginProperties() {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(
    () =>
      effect(() => {
        const margins = boardMargins.value;
        for (const side of SIDES)
          element.current?.style.setProperty(
            `--margin-${side}`,
            margins ? `${margins[side]}px` : null,
          );
      }),
    [],
  );
  return element;
}
