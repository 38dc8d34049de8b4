import { say } from '../../core/phrase';
import type { GameEntry } from '../entry';

export const mines = {
  id: 'mines',
  title: say('mines.title'),
  blurb: say('mines.blurb'),
  accent: { light: '#b93a26', dark: '#ffa58f' },
  load: () => import(/* webpackChunkName: "mines" */ './screens'),
  worker: () => new Worker(new URL('./worker.ts', import.meta.url)),
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  dailyMode: 'modern',
  formats: () => import(/* webpackChunkName: "mines-formats" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "mines-formats" */ './rules/menu-records'),
  stored: {
    'mines-game': ['game', 'modern'],
    'mines-classic': ['game', 'classic'],
    'mines-setup': ['settings', 'modern'],
    'mines-classic-setup': ['settings', 'classic'],
    'mines-slots': ['saves', 'classic'],
    'mines-records': ['records'],
    'mines-history': ['replays'],
  },
  modes: [
    { id: 'modern', name: say('mines.modern') },
    { id: 'classic', name: say('common.classic') },
  ],
} satisfies GameEntry;
