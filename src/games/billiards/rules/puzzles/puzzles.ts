import solutions from '../../../../../assets/levels/solutions.json';
import { Random } from '../../../../core/random';
import { LATER_TABLES } from './later-tables';
import { mirrored, type Layout, type Scenery, type Shot } from '../table/layout';
import { FIRST_TABLES, type Idea } from './puzzle-tables';

export interface Puzzle {
  id: string;
  idea: Idea;
  par: number;
  scenery: Scenery;
  layout: Layout;
  solution: Shot[];
}

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Each ends before the table with this index. */
const WORLD_ENDS = [
  { id: 'garden', scenery: 'garden', end: 9 },
  { id: 'winter', scenery: 'lake', end: 15 },
  { id: 'wood', scenery: 'wood', end: 24 },
  { id: 'brook', scenery: 'garden', end: 32 },
  { id: 'beach', scenery: 'beach', end: 40 },
  { id: 'mill', scenery: 'wood', end: 48 },
] as const;

const TABLES = [...FIRST_TABLES, ...LATER_TABLES];

export const WORLDS = WORLD_ENDS.map(({ id, scenery, end }, index) => ({
  id,
  puzzles: TABLES.slice(index > 0 ? WORLD_ENDS[index - 1].end : 0, end).map((table): Puzzle => ({
    ...table,
    scenery,
    solution: (solutions as Partial<Record<string, Shot[]>>)[table.id] ?? [],
  })),
}));

export const PUZZLES = WORLDS.flatMap(({ puzzles }) => puzzles);

/** `ID/x`, `ID/y` and `ID/xy` are a table's mirror images. Nothing for an id that is not shipped. */
export function puzzleOf(id: string): Puzzle | undefined {
  const [, name, axes = ''] = /^(.*?)(?:\/(x|y|xy))?$/.exec(id) ?? [];
  const puzzle = PUZZLES.find((each) => each.id === name);
  if (!puzzle || !axes) return puzzle;
  const [across, up] = ['x', 'y'].map((axis) => (axes.includes(axis) ? -1 : 1));
  return {
    ...puzzle,
    id,
    layout: mirrored(puzzle.layout, across, up),
    solution: puzzle.solution.map(({ turtle, vx, vy }) => ({
      turtle,
      vx: across * vx,
      vy: up * vy,
    })),
  };
}

/** Each day before this one has a mirror image of one of the first tables, and keeps it. */
export const FIRST_FRESH_DAY = '2027-01-01';

export function dailyId(day: string): string {
  if (day >= FIRST_FRESH_DAY) return `day/${day}`;
  const random = Random.seeded(day);
  const { id } = random.pick(FIRST_TABLES.filter(({ idea }) => idea !== 'pull'));
  return `${id}/${random.pick(['x', 'y', 'xy'])}`;
}
