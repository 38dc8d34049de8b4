import { balls } from '../games/balls';
import { billiards } from '../games/billiards';
import { maze } from '../games/maze';
import { mines } from '../games/mines';
import { tetris } from '../games/tetris';
import type { GameEntry } from '../ui/mode';

export const GAMES: GameEntry[] = [mines, tetris, billiards, maze, balls];
