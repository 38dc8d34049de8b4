import type { AnyGameType } from '../../../storage/game-type';
import { endlessType } from './endless/formats';
import { levelType } from './levels/formats';

/** Every kind of game here that is won or lost. The worker checks challenges with these. */
export const GAME_TYPES: AnyGameType[] = [levelType, endlessType];
