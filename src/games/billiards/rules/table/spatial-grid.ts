import { clamp, type Box } from '../../../../core/geometry';
import { TABLE } from './table';

const PATCH = 20;
const COLUMNS = TABLE.width / PATCH;
const ROWS = TABLE.height / PATCH;

const columnOf = (x: number) => clamp(Math.floor((x - TABLE.x) / PATCH), 0, COLUMNS - 1);
const rowOf = (y: number) => clamp(Math.floor((y - TABLE.y) / PATCH), 0, ROWS - 1);

/** Things filed by the patches of the table that they reach into, as there can be thousands. */
export class SpatialGrid<Thing> {
  private readonly patches = Array<Thing[] | undefined>(COLUMNS * ROWS).fill(undefined);
  private readonly none: Thing[] = [];

  constructor(things: readonly Thing[], reachOf: (thing: Thing) => Box) {
    for (const thing of things) {
      const { x, y, width, height } = reachOf(thing);
      for (let row = rowOf(y); row <= rowOf(y + height); row++)
        for (let column = columnOf(x); column <= columnOf(x + width); column++)
          (this.patches[row * COLUMNS + column] ??= []).push(thing);
    }
  }

  /** All that may reach a place, in the order in which they were given. */
  near(x: number, y: number): readonly Thing[] {
    return this.patches[rowOf(y) * COLUMNS + columnOf(x)] ?? this.none;
  }
}
