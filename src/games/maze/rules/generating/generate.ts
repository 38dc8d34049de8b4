import type { Size } from '../../../../core/limits';
import { Random } from '../../../../core/random';
import { backtracker, division, eller, kruskal, prim, wilson } from './carvers';
import { neighbour, cornerToCorner, type Maze } from '../maze';
import { solvableMatrix } from './random-matrix';
import { MazeBuilder, type BuildOptions } from './maze-builder';

const CARVERS = { backtracker, prim, kruskal, wilson, eller, division };

export const GENERATORS = [
  'random',
  'backtracker',
  'prim',
  'kruskal',
  'wilson',
  'eller',
  'division',
] as const;
export type Generator = (typeof GENERATORS)[number];

export const SMALLEST_SIDE = 2;

export interface Recipe extends Size {
  generator: Generator;
  seed: string;
  /** The percentage of the walls between rooms that are opened afterwards. */
  loops: number;
  /** The random matrix's percentage of wall. */
  density: number;
}

/** A maze together with the order in which it was made, for the animation. */
export interface Generation {
  maze: Maze;
  /** Whether all cells began as walls. Otherwise they all began open. */
  startsSolid: boolean;
  /** For each cell, the number of the change that gave it its final value. It is there only if `keepsOrder` was set. */
  changedAt?: Int32Array;
  changes: number;
}

function carve(
  builder: MazeBuilder,
  { generator, loops, width, height }: Recipe,
  random: Random,
): void {
  if (generator === 'random') return;
  CARVERS[generator](builder, random);
  // At an even size the last room is not the corner, so a short passage joins the two.
  builder.set(builder.cellOf(builder.rooms - 1), 0);
  builder.set(builder.cellOf(builder.rooms - 1) + (1 - (width % 2)), 0);
  builder.set(width * height - 1, 0);
  for (let wall = 0; loops > 0 && wall < 2 * builder.rooms; wall++) {
    const next = neighbour({ width: builder.columns, height: builder.rows }, wall >> 1, wall & 1);
    if (next >= 0 && random.chance(loops / 100)) builder.join(wall >> 1, next);
  }
}

export function generate(recipe: Recipe, options: BuildOptions = {}): Generation {
  const random = Random.seeded(recipe.seed);
  const { generator, density } = recipe;
  const builder = new MazeBuilder(
    recipe,
    generator !== 'random' && generator !== 'division',
    options,
  );
  if (generator === 'random')
    solvableMatrix(recipe, random, density / 100).walls.forEach((wall, cell) =>
      builder.set(cell, wall),
    );
  carve(builder, recipe, random);
  const { walls, startsSolid, changedAt, changes } = builder;
  return { maze: cornerToCorner(recipe, walls), startsSolid, changedAt, changes };
}
