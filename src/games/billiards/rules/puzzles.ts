import solutions from '../../../../assets/levels/solutions.json';
import { Random } from '../../../core/random';
import { TABLES, type Idea } from './puzzle-tables';
import { isBox, type Item, type Layout, type Shot } from './layout';

export interface Puzzle {
  id: string;
  idea: Idea;
  par: number;
  layout: Layout;
  solution: Shot[];
}

export const PUZZLES: Puzzle[] = TABLES.map((table) => ({
  ...table,
  solution: (solutions as Partial<Record<string, Shot[]>>)[table.id] ?? [],
}));

/** `ID/x`, `ID/y` and `ID/xy` are a table's mirror images, which the daily challenge uses. */
export function puzzleOf(id: string): Puzzle {
  const [name, axes = ''] = id.split('/');
  const puzzle = PUZZLES.find((each) => each.id === name) ?? PUZZLES[0];
  const [across, up] = ['x', 'y'].map((axis) => (axes.includes(axis) ? -1 : 1));
  const mirrored = (item: Item): Item => ({
    ...item,
    x: across * item.x - (across < 0 && isBox(item) ? item.width : 0),
    y: up * item.y - (up < 0 && isBox(item) ? item.height : 0),
  });
  return {
    ...puzzle,
    id,
    layout: puzzle.layout.map(mirrored),
    solution: puzzle.solution.map(({ turtle, vx, vy }) => ({
      turtle,
      vx: across * vx,
      vy: up * vy,
    })),
  };
}

export function dailyId(day: string): string {
  const random = Random.seeded(day);
  return `${random.pick(PUZZLES.filter(({ idea }) => idea !== 'pull')).id}/${random.pick(['x', 'y', 'xy'])}`;
}
