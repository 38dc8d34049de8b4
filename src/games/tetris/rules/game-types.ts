import type { AnyGameType } from '../../../storage/game-type';
import { practiceType } from './practice/formats';
import { soloType } from './solo/formats';
import { matchType } from './versus/formats';

/** Every kind of game here that is won or lost. The worker checks challenges with these. */
export const GAME_TYPES: AnyGameType[] = [soloType, matchType, practiceType];
