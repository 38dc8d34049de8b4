import type { Size } from '../../../../core/limits';
import { Random } from '../../../../core/random';
import { backtracker, division, eller, kruskal, prim, wilson } from './carvers';
import { beside, cornerToCorner, type Maze } from '../maze';
import { solvableMatrix } from './random-matrix';
import { MazeBuilder, type Watchers } from './maze-builder';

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

/** A maze with the order in which it was made. Before its `changedAt`, a cell was as all cells began. */
export interface Making {
  maze: Maze;
  startsSolid: boolean;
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
  // At an even size the last room is not the corner, so a stub joins the two.
  builder.set(builder.cellOf(builder.rooms - 1), 0);
  builder.set(builder.cellOf(builder.rooms - 1) + (1 - (width % 2)), 0);
  builder.set(width * height - 1, 0);
  for (let wall = 0; loops > 0 && wall < 2 * builder.rooms; wall++) {
    const next = beside({ width: builder.columns, height: builder.rows }, wall >> 1, wall & 1);
    if (next >= 0 && random.chance(loops / 100)) builder.join(wall >> 1, next);
  }
}

export function generate(recipe: Recipe, watchers: Watchers = {}): Making {
  const random = Random.seeded(recipe.seed);
  const { generator, density } = recipe;
  const builder = new MazeBuilder(
    recipe,
    generator !== 'random' && generator !== 'division',
    watchers,
  );
  if (generator === 'random')
    solvableMatrix(recipe, random, density / 100).walls.forEach((wall, cell) =>
      builder.set(cell, wall),
    );
  carve(builder, recipe, random);
  const { walls, startsSolid, changedAt, changes } = builder;
  return { maze: cornerToCorner(recipe, walls), startsSolid, changedAt, changes };
}
