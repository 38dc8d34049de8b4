import type { Point } from '../../../../core/geometry';
import type { Action } from '../play/playfield';

export interface Touch extends Point {
  time: number;
}

const TAP = { pixels: 10, time: 350 };
/**
 * A flick moves at least `speed` pixels a millisecond in its last `window` milliseconds, and covers at least `cells`.
 */
const FLICK = { speed: 0.55, window: 90, cells: 1.2 };
/** A thumb drifts down as it moves sideways. So after a sideways move it must go down this many cells to count. */
const SAG_CELLS = 2;

/** Turns one finger's path into actions. `cell` is a cell's side in the same pixels. */
export class Swipe {
  private readonly path: Touch[];
  private readonly anchor: Point;
  private heading?: 'across' | 'down';
  private wentAcross = false;
  private wandered = false;

  constructor(
    private readonly start: Touch,
    private readonly cell: number,
  ) {
    this.path = [start];
    this.anchor = { x: start.x, y: start.y };
  }

  move(to: Touch): Action[] {
    const { anchor, cell } = this;
    this.path.push(to);
    const dx = to.x - anchor.x;
    const dy = to.y - anchor.y;
    this.wandered ||= Math.abs(to.x - this.start.x) + Math.abs(to.y - this.start.y) > TAP.pixels;
    // A first step comes at a little over half a cell, so that the piece stays centred under the finger.
    const isAcross = this.heading === 'across' || Math.abs(dx) > Math.abs(dy) * 1.2;
    const columns = isAcross
      ? Math.trunc(dx / cell + (this.heading === 'down' ? 0 : 0.35) * Math.sign(dx))
      : 0;
    if (columns !== 0) {
      Object.assign(this, { heading: 'across', wentAcross: true });
      Object.assign(anchor, { x: anchor.x + columns * cell, y: to.y });
      return Array<Action>(Math.abs(columns)).fill(columns < 0 ? 'left' : 'right');
    }
    const rows = Math.floor(dy / cell);
    if (rows < (this.heading === 'across' ? SAG_CELLS : 1)) return [];
    this.heading = 'down';
    Object.assign(anchor, { x: to.x, y: anchor.y + rows * cell });
    return Array<Action>(rows).fill('down');
  }

  end(at: Touch): Action[] {
    const moves = this.move(at);
    if (this.wentAcross) return moves;
    if (!this.wandered) return at.time - this.start.time < TAP.time ? ['turn'] : [];
    const recent =
      this.path.filter(({ time }) => at.time - time >= FLICK.window).at(-1) ?? this.start;
    const speed = (at.y - recent.y) / Math.max(1, at.time - recent.time);
    const dx = at.x - this.start.x;
    const dy = at.y - this.start.y;
    if (Math.abs(dy) < Math.max(FLICK.cells * this.cell, 1.2 * Math.abs(dx))) return moves;
    if (dy < 0) return ['hold'];
    return speed >= FLICK.speed ? ['drop'] : moves;
  }
}
