import { clamp, contains, inset, overlapOf, type Box, type Point } from '../../../core/geometry';
import type { Size } from '../../../core/limits';
import { square } from '../../../platform/brush';
import { media, remSize, usingTouch } from '../../../platform/device';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import type { Viewport } from '../../../stage/viewport';
import { SMALLEST_TO_TAP } from '../rules/modern/levels';
import { columnName, type Cell } from '../rules/board/board';

const MARGIN = 5;
/** A board that fits an upright phone has cells this many CSS pixels smaller on its side, and is still shown whole. */
const FORGIVEN = 2;
/** Once a game is over nothing has to be tapped, so the board is shown whole if it can be read. */
const SMALLEST_TO_READ = 9;

/** The CSS pixels that the labels of the rows and the columns take. */
const labelBand = () => Math.round(1.3 * remSize.value);

/** This asks about the window, because the field's own shape changes whenever a hint takes room from it. */
const isUpright = media('(max-aspect-ratio: 10/11)');

/** Where a board's cells and labels lie on the screen. */
export class Grid {
  /** True if the board is drawn transposed, so that a wide board fills an upright phone. */
  turned = false;
  private size: Size = { width: 1, height: 1 };
  private area: Box = square(0, 0, 1);

  constructor(readonly viewport: Viewport) {}

  layOut(
    screen: Box,
    size: Size,
    {
      mayTurn,
      hasLabels,
      isCloseUp,
      isOver,
    }: { mayTurn: boolean; hasLabels: boolean; isCloseUp?: boolean; isOver: boolean },
  ): void {
    this.size = size;
    this.turned = mayTurn && size.width > size.height && isUpright.value;
    const inner = inset(
      screen,
      Math.max(MARGIN, Math.min(screen.width, screen.height) * 0.025 - 5),
    );
    const band = labelBand();
    this.area = !hasLabels
      ? inset(inner, 3)
      : {
          x: inner.x + band - MARGIN,
          y: inner.y + band,
          width: inner.width - band + MARGIN,
          height: inner.height - band,
        };
    const least = usingTouch.value
      ? { smallestFit: SMALLEST_TO_TAP - FORGIVEN, comfortable: 44 }
      : { smallestFit: 16, comfortable: 30 };
    this.viewport.layOut(this.area, this.shownSize, {
      largestFit: isCloseUp ? Math.max(64, screen.height / 3.4) : undefined,
      ...least,
      ...(isOver && { smallestFit: SMALLEST_TO_READ }),
    });
  }

  /** The board's columns and rows as they lie on the screen. */
  get shownSize(): Size {
    const { width, height } = this.size;
    return this.turned ? { width: height, height: width } : this.size;
  }

  /** The cell in a column and row of the screen. */
  cellOn(x: number, y: number): Cell {
    return this.turned ? x * this.size.width + y : y * this.size.width + x;
  }

  placeOf(cell: Cell): Point {
    const column = cell % this.size.width;
    const row = Math.floor(cell / this.size.width);
    return this.turned ? { x: row, y: column } : { x: column, y: row };
  }

  cellAt(at: Point): Cell | undefined {
    const underLabels = at.x < this.area.x || at.y < this.area.y;
    const place = underLabels ? undefined : this.viewport.cellAt(at);
    return place && this.cellOn(place.x, place.y);
  }

  boxOf(cell: Cell): Box {
    const { box, scale } = this.viewport;
    const { x, y } = this.placeOf(cell);
    return square(box.x + x * scale, box.y + y * scale, scale);
  }

  /** The cell one step across the screen, stopping at the edge. */
  step(cell: Cell, dx: number, dy: number): Cell {
    const { x, y } = this.placeOf(cell);
    const last = this.placeOf(this.size.width * this.size.height - 1);
    return this.cellOn(clamp(x + dx, 0, last.x), clamp(y + dy, 0, last.y));
  }

  /** Whether the middle of the cell is in view. */
  isInSight(cell: Cell): boolean {
    const { x, y, width } = this.boxOf(cell);
    return contains(this.area, x + width / 2, y + width / 2);
  }

  reveal(cell: Cell): void {
    // Before the first frame the board's size is not known, and the view stays where the player left it.
    if (cell >= this.size.width * this.size.height) return;
    const { x, y } = this.placeOf(cell);
    this.viewport.reveal({ x: x + 0.5, y: y + 0.5 });
  }

  /** The labels stay at the edge of the view while the board pans beneath them. */
  drawLabels(layer: Layer, marked: Cell | undefined, paper: string): void {
    const { box, scale, visible } = this.viewport;
    const { faint, accent } = palette.value;
    const seen = overlapOf(box, this.area) ?? box;
    if (box.y < seen.y)
      layer.box({ x: 0, y: 0, width: seen.x + seen.width + 40, height: seen.y }, 0, {
        fill: paper,
      });
    if (box.x < seen.x)
      layer.box({ x: 0, y: 0, width: seen.x, height: seen.y + seen.height + 40 }, 0, {
        fill: paper,
      });

    const place = marked === undefined ? undefined : this.placeOf(marked);
    const band = labelBand();
    const every = Math.ceil(15 / scale);
    const size = clamp(scale * 0.4, 11, 0.95 * remSize.value);
    const label = (index: number, isColumn: boolean, at: Point, isMarked: boolean) => {
      if (index % every !== 0) return;
      layer.text(
        isColumn ? columnName(index) : String(index + 1),
        at,
        size,
        isMarked ? accent : faint,
        band - 3,
      );
    };
    for (let x = visible.x; x < visible.x + visible.width; x++) {
      const at = { x: box.x + (x + 0.5) * scale, y: seen.y - band / 2 - 1 };
      if (at.x > seen.x) label(x, !this.turned, at, x === place?.x);
    }
    for (let y = visible.y; y < visible.y + visible.height; y++) {
      const at = { x: seen.x - band / 2 - 1, y: box.y + (y + 0.5) * scale };
      if (at.y > seen.y) label(y, this.turned, at, y === place?.y);
    }
  }
}
