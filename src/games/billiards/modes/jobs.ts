import { Random } from '../../../core/random';
import { chooseShot, type Strength } from '../rules/computer';
import type { Match } from '../rules/match';

const THINKING_TIME = 800;

export const jobs = {
  shot({ match, strength, seed }: { match: Match; strength: Strength; seed: number }) {
    const deadline = performance.now() + THINKING_TIME;
    return chooseShot(match, strength, Random.seeded(seed), () => performance.now() > deadline);
  },
};

export type ComputerJobs = typeof jobs;
