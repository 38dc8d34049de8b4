// Everyone's boards, small and live, each on a canvas of its own.
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { range } from '../../core/geometry';
import type { Size } from '../../core/limits';
import type { RoomScreen } from '../../games/room-entry';
import { remSize } from '../../platform/device';
import { palette } from '../../platform/theme';
import type { AnyLiveBoard } from '../../rooms/client/live-board';
import type { Watched } from './watching';

/** In rems. */
const GAP = 0.4;
/** A stall longer than this many milliseconds slows a rolling shot, and does not make it jump. */
const LONGEST_FRAME = 250;

interface Props {
  watched: Watched;
  screen: RoomScreen;
  boards: AnyLiveBoard[];
  /** The height of what stands under each board, in rems. */
  labelHeight: number;
  label: (board: AnyLiveBoard) => ComponentChildren;
  classOf?: (board: AnyLiveBoard) => string | undefined;
}

/** The width of a board with which so many fill an area best. */
function bestWidth(area: Size, count: number, aspect: number, labelHeight: number): number {
  const gap = GAP * remSize.value;
  const widths = range(count).map((index) => {
    const columns = index + 1;
    const height = area.height / Math.ceil(count / columns) - gap - labelHeight * remSize.value;
    return Math.min(area.width / columns - gap, height * aspect);
  });
  return Math.max(8, Math.floor(Math.max(...widths)));
}

function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const size = useSignal<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => (size.value = contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return { element, size: size.value };
}

export function SmallBoards({ watched, screen, boards, labelHeight, label, classOf }: Props) {
  const { element, size: area } = useSize();
  const key = boards.map(({ setup }) => setup.index).join();
  const painters = useMemo(
    () => boards.map((board) => screen.smallBoard(watched.shown(board).state)),
    [watched, key],
  );
  const { width: across, height: down } = painters.at(0)?.size ?? { width: 1, height: 1 };
  const width = bestWidth(area, boards.length, across / down, labelHeight);
  const pixels = Math.round(width * devicePixelRatio);
  const colours = palette.value;

  useLayoutEffect(() => {
    const canvases = [...(element.current?.querySelectorAll('canvas') ?? [])];
    const brushes = canvases.map((canvas) => canvas.getContext('2d', { alpha: false }));
    const looks: unknown[] = [];
    let before = performance.now();
    let frame = 0;
    function paint(): void {
      const now = performance.now();
      painters.forEach((painter, index) => {
        const { state } = watched.shown(boards[index]);
        const look = painter.look(state, Math.min(now - before, LONGEST_FRAME));
        const brush = brushes[index];
        if (!brush || look === looks[index]) return;
        looks[index] = look;
        brush.setTransform(brush.canvas.width / across, 0, 0, brush.canvas.height / down, 0, 0);
        painter.paint(brush, state, colours);
      });
      before = now;
      frame = requestAnimationFrame(paint);
    }
    paint();
    return () => cancelAnimationFrame(frame);
  }, [painters, pixels, colours]);

  return (
    <div
      ref={element}
      class="small-boards"
      style={{ '--board': `${width}px`, '--label': `${labelHeight}rem`, '--gap': `${GAP}rem` }}
    >
      <div>
        {boards.map((board) => (
          <figure key={board.setup.index} class={classOf?.(board)}>
            <canvas
              width={pixels}
              height={Math.round((pixels * down) / across)}
              aria-hidden="true"
            />
            <figcaption>{label(board)}</figcaption>
          </figure>
        ))}
      </div>
    </div>
  );
}
