import { balls } from '../games/balls';
import { billiards } from '../games/billiards';
import type { GameEntry } from '../games/entry';
import { maze } from '../games/maze';
import { mines } from '../games/mines';
import { tetris } from '../games/tetris';

export const GAMES: GameEntry[] = [mines, tetris, billiards, maze, balls];
