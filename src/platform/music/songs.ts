import type { Song } from './score';
import { balls } from './songs/balls';
import { billiards } from './songs/billiards';
import { maze } from './songs/maze';
import { menu } from './songs/menu';
import { mines } from './songs/mines';
import { tetris } from './songs/tetris';

/** By the game's id. Each song is in a key that suits its game's sounds. */
export const SONGS: Partial<Record<string, Song>> = { menu, mines, tetris, balls, billiards, maze };
