import { levelFrom, type Level } from './level';
import { LEVEL_ROWS } from './levels';
import { shortestSolution } from './search';

/** A land is a group of levels. Each introduces one idea, and the last mixes them. */
export type Land = keyof typeof LEVEL_ROWS;

/** A level's entry on the map. `rows` is its layout, which `levelFrom` reads. */
export interface Stage {
  id: string;
  /** Stages are counted from 1, across all lands. */
  number: number;
  land: Land;
  rows: string;
}

export const LANDS = Object.keys(LEVEL_ROWS) as Land[];

export const STAGES: Stage[] = LANDS.flatMap((land) =>
  LEVEL_ROWS[land].map((rows, index) => ({ id: `${land}-${index + 1}`, land, rows })),
).map((stage, index) => ({ ...stage, number: index + 1 }));

const solved = new Map<string, Stage & Level & { solution: number[]; par: number }>();

/** Returns a stage with its layout, its shortest solution and its par. The search runs only the first time. */
export function stageOf(id: string) {
  const stage = STAGES.find((each) => each.id === id) ?? STAGES[0];
  let known = solved.get(stage.id);
  if (!known) {
    const level = levelFrom(stage.rows);
    const solution = shortestSolution(level) ?? [];
    solved.set(stage.id, (known = { ...stage, ...level, solution, par: solution.length }));
  }
  return known;
}
