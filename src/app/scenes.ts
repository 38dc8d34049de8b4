import type Phaser from 'phaser';
import { balls } from '../games/balls';
import { billiards } from '../games/billiards';
import { maze } from '../games/maze';
import { mines } from '../games/mines';
import { tetris } from '../games/tetris';

/** Phaser's six scenes, by key. Each is fetched and added to the game when it is first shown. */
export const SCENES: Record<string, () => Promise<new () => Phaser.Scene>> = {
  menu: async () => (await import(/* webpackChunkName: "menu" */ './menu/menu-scene')).MenuScene,
  mines: async () => (await mines.load()).loadScene(),
  tetris: async () => (await tetris.load()).loadScene(),
  billiards: async () => (await billiards.load()).loadScene(),
  maze: async () => (await maze.load()).loadScene(),
  balls: async () => (await balls.load()).loadScene(),
};
