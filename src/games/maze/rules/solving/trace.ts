import type { Cell, Maze } from '../maze';

export const SHADES = 32;

/** A search as it happened, which can be shown at any step without running it again. */
export interface Trace {
  /** The step at which each cell joined the frontier, and at which it was visited. 0 means never. */
  seenAt: Int32Array;
  visitedAt: Int32Array;
  /** Each visited cell's distance from where the search began, scaled to `SHADES`. */
  shades: Uint8Array;
  /** How many cells were visited. Each visit is one step. */
  steps: number;
  path?: Int32Array;
}

/** Records a search. A solver calls `see` when a cell joins its frontier, and `visit` when it takes the cell. */
export class Tracer {
  private readonly seenAt: Int32Array;
  private readonly visitedAt: Int32Array;
  private readonly distances: Int32Array;
  private steps = 0;

  constructor({ walls }: Maze) {
    this.seenAt = new Int32Array(walls.length);
    this.visitedAt = new Int32Array(walls.length);
    this.distances = new Int32Array(walls.length);
  }

  see(cell: Cell, from?: Cell): void {
    this.seenAt[cell] ||= Math.max(1, this.steps);
    if (!this.visitedAt[cell])
      this.distances[cell] = from === undefined ? 0 : this.distances[from] + 1;
  }

  visit(cell: Cell): void {
    this.visitedAt[cell] ||= ++this.steps;
  }

  finish(path: Int32Array | undefined): Trace {
    const { seenAt, visitedAt, distances, steps } = this;
    let farthest = 0;
    for (const distance of distances) if (distance > farthest) farthest = distance;
    const shades = new Uint8Array(distances.length);
    for (let cell = 0; cell < shades.length; cell++)
      shades[cell] = (distances[cell] * SHADES) / (farthest + 1);
    return { seenAt, visitedAt, shades, steps, path };
  }
}
