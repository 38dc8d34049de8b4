import type { AnyGameType } from '../../../storage/game-type';
import { classicType } from './classic/formats';
import { modernType } from './modern/formats';
import { schoolType } from './school/formats';

/** Every kind of game here that is won or lost. The worker checks challenges with these. */
export const GAME_TYPES: AnyGameType[] = [modernType, classicType, schoolType];
