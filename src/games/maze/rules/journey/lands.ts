import { levelFrom, type Level } from './level';
import { LEVEL_ROWS } from './levels';
import { bestWay } from './search';

/** Each land brings in one idea, and the last mixes them. */
export type Land = keyof typeof LEVEL_ROWS;

export interface Stage {
  id: string;
  /** Counted from 1. */
  number: number;
  land: Land;
  rows: string;
}

export const LANDS = Object.keys(LEVEL_ROWS) as Land[];

export const STAGES: Stage[] = LANDS.flatMap((land) =>
  LEVEL_ROWS[land].map((rows, index) => ({ id: `${land}-${index + 1}`, land, rows })),
).map((stage, index) => ({ ...stage, number: index + 1 }));

const solved = new Map<string, Stage & Level & { way: number[]; par: number }>();

/** A stage with its level, its best way and its par, which are searched for when it is first asked for. */
export function stageOf(id: string) {
  const stage = STAGES.find((each) => each.id === id) ?? STAGES[0];
  let known = solved.get(stage.id);
  if (!known) {
    const level = levelFrom(stage.rows);
    const way = bestWay(level) ?? [];
    solved.set(stage.id, (known = { ...stage, ...level, way, par: way.length }));
  }
  return known;
}
