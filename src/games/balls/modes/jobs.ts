import { checkingJobs } from '../../../storage/game-type';
import { GAME_TYPES } from '../rules/game-types';

export const jobs = checkingJobs(GAME_TYPES);
