import { say } from '../../core/phrase';
import type { GameEntry } from '../entry';

export const billiards = {
  id: 'billiards',
  title: say('billiards.title'),
  blurb: say('billiards.blurb'),
  accent: { light: '#1d713d', dark: '#9be0a8' },
  load: () => import(/* webpackChunkName: "billiards" */ './screens'),
  worker: () => new Worker(new URL('./worker.ts', import.meta.url)),
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  recordName: say('billiards.stars'),
  dailyFigure: say('billiards.shotsAndPar'),
  dailyMode: 'puzzles',
  formats: () => import(/* webpackChunkName: "billiards-formats" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "billiards-formats" */ './rules/menu-records'),
  stored: {
    'billiards-puzzle': ['game', 'puzzles'],
    'billiards-progress': ['records'],
    'billiards-match': ['game', 'match'],
    'billiards-free': ['game', 'free'],
    'billiards-tables': ['tables'],
    'billiards-classic': ['game', 'classic'],
    'billiards-setup': ['settings'],
    'billiards-classic-setup': ['settings', 'classic'],
  },
  modes: [
    { id: 'puzzles', name: say('billiards.puzzles') },
    { id: 'match', name: say('billiards.match') },
    { id: 'free', name: say('billiards.free') },
    { id: 'editor', name: say('billiards.editor') },
    { id: 'classic', name: say('common.classic') },
  ],
} satisfies GameEntry;
