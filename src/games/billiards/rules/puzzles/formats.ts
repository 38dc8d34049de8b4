import * as v from 'valibot';
import { defineFormat, unchanged } from '../../../../storage/format';
import { starsFormat, type StarsByLevel } from '../../../../storage/stars';
import type { PuzzleGame } from './puzzle-game';
import { IDEAS } from './puzzle-tables';
import { lieRenamed, par, round, scenery, shot, tableName } from '../table/schemas';

const facts = v.object({
  scenery,
  name: v.optional(tableName),
  idea: v.optional(v.picklist(IDEAS)),
  par: v.optional(par),
  solution: v.array(shot),
});

export const puzzleFormat = defineFormat<PuzzleGame>({
  name: 'billiards-puzzle',
  schema: v.object({ ...round, id: v.string(), facts: v.optional(facts) }),
  upgrades: [lieRenamed, unchanged],
});

export type Progress = StarsByLevel<'shots'>;

export const progressFormat = starsFormat('billiards-progress', 'shots');

export const setupFormat = defineFormat({
  name: 'billiards-setup',
  schema: v.object({ guide: v.picklist(['short', 'medium', 'long']), pen: v.boolean() }),
});
