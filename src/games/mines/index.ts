import { phrases } from '../../core/phrase';
import { common } from '../../ui/messages';
import type { GameEntry } from '../../ui/mode';

const say = phrases({
  title: ['Minesweeper', 'Aknakereső', 'Hľadanie mín', 'Mayın Tarlası'],
  modern: ['Modern', 'Modern', 'Moderné', 'Modern'],
  blurb: [
    'Read the numbers and clear the field.',
    'Olvass a számokból, tisztítsd meg a mezőt.',
    'Čítaj čísla a vyčisti pole.',
    'Sayıları oku, tarlayı temizle.',
  ],
});

export const mines: GameEntry = {
  id: 'mines',
  title: say.title,
  blurb: say.blurb,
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
      name: say.modern,
      load: () => import(/* webpackChunkName: "mines" */ './panel/modern-mode'),
    },
    {
      id: 'classic',
      name: common.classic,
      load: () => import(/* webpackChunkName: "mines" */ './panel/classic-mode'),
    },
  ],
};
