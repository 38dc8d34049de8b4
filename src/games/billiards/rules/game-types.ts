import type { AnyGameType } from '../../../storage/game-type';
import { golfType } from './golf/formats';
import { matchType } from './match/formats';
import { puzzleType } from './puzzles/formats';

/** Every kind of game here that is won or lost. The worker checks challenges with these. */
export const GAME_TYPES: AnyGameType[] = [puzzleType, golfType, matchType];
