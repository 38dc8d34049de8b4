// What the files in worlds/ are written with. After adding or changing a table there, run `npm run solve-tables`.
import solutions from '../../../../../assets/levels/solutions.json';
import type { Shot } from '../physics/shot';
import type { Item, Layout, Scenery } from '../table/layout';

/** What a table can teach. Each idea has a tip, which is shown during play. */
export const IDEAS = [
  'pull',
  'bank',
  'knock',
  'sand',
  'ice',
  'bumper',
  'thorns',
  'centre',
  'slant',
  'current',
  'shell',
  'burrow',
  'gate',
  'mixed',
] as const;
export type Idea = (typeof IDEAS)[number];

export interface Puzzle {
  /** Stars are stored under the id, so it must never change. */
  id: string;
  idea: Idea;
  par: number;
  scenery: Scenery;
  layout: Layout;
  solution: Shot[];
}

export function table(id: string, idea: Idea, par: number, ...layout: Item[]) {
  const solution = (solutions as Partial<Record<string, Shot[]>>)[id] ?? [];
  return { id, idea, par, layout, solution };
}

/** A chapter of the map. All its tables are drawn in one scenery. */
export function world<const Id>(id: Id, scenery: Scenery, tables: Omit<Puzzle, 'scenery'>[]) {
  return { id, puzzles: tables.map((each): Puzzle => ({ ...each, scenery })) };
}
