import { Random } from '../../../core/random';
import { hintOn, safeInstead } from '../rules/advice';
import type { Cell } from '../rules/board';
import { deal, type Setup } from '../rules/deal';
import type { Field } from '../rules/field';
import { viewOf } from '../rules/knowledge';
import { oddsOf } from '../rules/odds';

export const jobs = {
  deal: ({ setup, first, seed }: { setup: Setup; first: Cell; seed: number }) =>
    deal(setup, first, Random.seeded(seed)),
  hint: hintOn,
  odds: (field: Field) => oddsOf(viewOf(field)),
  safeInstead: ({ before, fatal }: { before: Field; fatal: Cell }) => safeInstead(before, fatal),
};

export type MinesJobs = typeof jobs;
