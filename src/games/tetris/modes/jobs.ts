import { planFor } from '../rules/computer/search';
import { adviceOn } from '../rules/practice/advice';

export const jobs = { plan: planFor, advice: adviceOn };

export type TetrisJobs = typeof jobs;
