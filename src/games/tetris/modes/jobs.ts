import { checkingJobs } from '../../../storage/game-type';
import { planFor } from '../rules/computer/search';
import { GAME_TYPES } from '../rules/game-types';
import { adviceOn } from '../rules/practice/advice';
import { matchFormat } from '../rules/versus/formats';

export const jobs = {
  ...checkingJobs(GAME_TYPES),
  plan: planFor,
  advice: adviceOn,
  /** A fumen's pages can be counted only by decoding them, and a short code can hold thousands. */
  async readFumen(text: string) {
    const { readFumen } = await import('../rules/practice/fumen');
    return readFumen(text);
  },
  /** Upgrading an older match plays it through, which can take too long for the page's thread. */
  upgradeMatch: (text: string) => matchFormat.encode(matchFormat.decode(text)),
};

export type TetrisJobs = typeof jobs;
