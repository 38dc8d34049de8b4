import type { Brush } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { identityOf } from '../../../stage/identity';
import { paintStrokes } from '../art/pen';
import type { Stroke } from '../rules/free/free-table';

/** Thousands of long lines take most of a second to paint, so one frame paints at most this many. */
const STROKES_A_FRAME = 250;

/** The drawing on the Free table. It has a canvas of its own, so that each line is painted only once. */
export class Ink {
  private readonly canvas = document.createElement('canvas');
  private look = '';
  private painted = 0;

  /** Paints the first `count` strokes with `brush`. Returns false if some of them are left for the next call. */
  paint(brush: Brush, strokes: Stroke[], count: number): boolean {
    const { canvas } = this;
    const transform = brush.getTransform();
    const look = `${identityOf(strokes)} ${identityOf(palette.value)} ${transform.toString()}`;
    if (look !== this.look) {
      this.look = look;
      this.painted = 0;
      // Setting the size also clears the canvas.
      canvas.width = brush.canvas.width;
      canvas.height = brush.canvas.height;
      // This frame also paints the turtles' sprites, so a large drawing begins in the next one.
      if (count > STROKES_A_FRAME) return false;
    }
    const ink = canvas.getContext('2d');
    if (!ink || count === 0) return true;
    const end = Math.min(count, this.painted + STROKES_A_FRAME);
    ink.setTransform(transform);
    paintStrokes(ink, strokes.slice(this.painted, end));
    this.painted = end;
    brush.resetTransform();
    brush.drawImage(canvas, 0, 0);
    brush.setTransform(transform);
    return end === count;
  }
}
