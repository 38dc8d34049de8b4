import { sameBytes } from '../../../../core/bytes';
import { Random } from '../../../../core/random';
import { deal } from '../dealing/deal';
import { LEVELS } from './levels';
import { dealtSetup, type ModernSetup } from './rules';

/** D4. */
const FIRST_CELL = 3 * LEVELS.intermediate.width + 3;

const boardOf = (day: string) =>
  deal({ ...LEVELS.intermediate, noGuess: true }, FIRST_CELL, Random.seeded(day));

export const dailySetup = (day: string) => dealtSetup(boardOf(day), FIRST_CELL, true);

export const isDailySetup = ({ board }: ModernSetup, day: string) =>
  board !== undefined && sameBytes(board.mines, boardOf(day).mines);
