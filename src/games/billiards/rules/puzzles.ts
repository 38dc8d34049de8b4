import solutions from '../../../../assets/levels/solutions.json';
import { TABLES, type Idea } from './puzzle-tables';
import type { Layout, Shot } from './layout';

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
