import { say } from '../../core/phrase';
import type { GameEntry } from '../../ui/mode';

export const maze: GameEntry = {
  id: 'maze',
  title: say('maze.title'),
  blurb: say('maze.blurb'),
  accent: { light: '#935800', dark: '#f5c878' },
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  recordName: say('common.level'),
  dailyMode: 'walk',
  formats: () => import(/* webpackChunkName: "maze" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "maze" */ './rules/menu-records'),
  stored: {
    'maze-walk': ['game', 'walk'],
    'maze-walk-records': ['records'],
    maze: ['maze'],
    'maze:draw': ['drawing'],
    'maze-playback': ['settings'],
    'maze-setup': ['settings'],
    'maze-classic-setup': ['settings', 'classic'],
  },
  modes: [
    {
      id: 'walk',
      name: say('maze.walk'),
      load: () => import(/* webpackChunkName: "maze" */ './panel/walk-mode'),
    },
    {
      id: 'solve',
      name: say('maze.solve'),
      load: () => import(/* webpackChunkName: "maze" */ './panel/solve-mode'),
    },
    {
      id: 'make',
      name: say('maze.make'),
      load: () => import(/* webpackChunkName: "maze" */ './panel/make-mode'),
    },
    {
      id: 'draw',
      name: say('maze.draw'),
      load: () => import(/* webpackChunkName: "maze" */ './panel/draw-mode'),
    },
    {
      id: 'classic',
      name: say('common.classic'),
      load: () => import(/* webpackChunkName: "maze" */ './panel/classic-mode'),
    },
  ],
};
