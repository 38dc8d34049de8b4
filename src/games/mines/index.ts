import { say } from '../../core/phrase';
import type { GameEntry } from '../../ui/mode';

export const mines: GameEntry = {
  id: 'mines',
  title: say('mines.title'),
  blurb: say('mines.blurb'),
  accent: { light: '#b93a26', dark: '#ffa58f' },
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  dailyMode: 'modern',
  formats: () => import(/* webpackChunkName: "mines" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "mines" */ './rules/menu-records'),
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
    {
      id: 'modern',
      name: say('mines.modern'),
      load: () => import(/* webpackChunkName: "mines" */ './panel/modern-mode'),
    },
    {
      id: 'classic',
      name: say('common.classic'),
      load: () => import(/* webpackChunkName: "mines" */ './panel/classic-mode'),
    },
  ],
};
