import { say } from '../../core/phrase';
import type { GameEntry } from '../entry';

export const maze = {
  id: 'maze',
  title: say('maze.title'),
  blurb: say('maze.blurb'),
  accent: { light: '#935800', dark: '#f5c878' },
  load: () => import(/* webpackChunkName: "maze" */ './screens'),
  worker: () => new Worker(new URL('./worker.ts', import.meta.url)),
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  recordName: say('maze.highestLevel'),
  dailyMode: 'walk',
  formats: () => import(/* webpackChunkName: "maze-formats" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "maze-formats" */ './rules/menu-records'),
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
    { id: 'walk', name: say('maze.walk') },
    { id: 'solve', name: say('maze.solve') },
    { id: 'make', name: say('maze.make') },
    { id: 'draw', name: say('maze.draw') },
    { id: 'classic', name: say('common.classic') },
  ],
} satisfies GameEntry;
