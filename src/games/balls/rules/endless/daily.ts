import { Random } from '../../../../core/random';
import type { SavedGame } from '../../../../engine/move-log';
import { isSame } from '../../../../storage/merge';
import type { Wall } from '../fence/field';
import { DAILY_LEVEL, endlessRules, setupFrom, type EndlessRun, type EndlessSetup } from './rules';

export const dailySetup = (day: string) => setupFrom(DAILY_LEVEL, Random.seeded(day));

export function isDailyOf(game: SavedGame<EndlessSetup, EndlessRun, Wall>, day: string): boolean {
  if (!game.isPartial) return isSame(game.setup, dailySetup(day));
  // This save has no set-up. Only dealing a level uses the generator, so the generator's state identifies the deal.
  return isSame(game.state?.random, endlessRules.start(dailySetup(day)).random);
}
