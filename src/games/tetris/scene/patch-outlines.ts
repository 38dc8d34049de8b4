import { range, type Point } from '../../../core/geometry';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import type { Playfield } from '../rules/play/playfield';
import { SMALLEST_PATCH } from '../rules/play/scoring';

/** The line's width, in cells. */
const LINE = 0.11;

/** Draws a line round each patch that is large enough to score, so that the player sees which rows are worth most. */
export class PatchOutlines {
  private cells = '';
  /** Each is one side of a cell: its top or left end, and whether it is upright. */
  private edges: (Point & { isUpright: boolean })[] = [];
  patches = 0;

  draw(layer: Layer, field: Playfield, cornerOf: (cell: Point) => Point, side: number): void {
    this.update(field);
    const look = { fill: palette.value.ink };
    const thickness = LINE * side;
    for (const edge of this.edges) {
      const { x, y } = cornerOf(edge);
      const width = thickness + (edge.isUpright ? 0 : side);
      const height = thickness + (edge.isUpright ? side : 0);
      layer.box({ x: x - thickness / 2, y: y - thickness / 2, width, height }, 0, look);
    }
  }

  private update({ well }: Playfield): void {
    const cells = well.cells.join('');
    if (cells === this.cells) return;
    this.cells = cells;
    const patches = well
      .patchesThrough(range(well.height))
      .filter((patch) => patch.length >= SMALLEST_PATCH);
    this.patches = patches.length;
    this.edges = patches.flatMap((patch) => {
      const lacks = (x: number, y: number) => !patch.some((cell) => cell.x === x && cell.y === y);
      return patch.flatMap(({ x, y }) =>
        [0, 1].flatMap((far) => [
          ...(lacks(x - 1 + 2 * far, y) ? [{ x: x + far, y, isUpright: true }] : []),
          ...(lacks(x, y - 1 + 2 * far) ? [{ x, y: y + far, isUpright: false }] : []),
        ]),
      );
    });
  }
}
