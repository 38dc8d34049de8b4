import type { AnyGameType } from '../../../storage/game-type';
import { journeyType } from './journey/formats';
import { walkType } from './walk/formats';

/** Every kind of game here that is won or lost. The worker checks challenges with these. */
export const GAME_TYPES: AnyGameType[] = [journeyType, walkType];
