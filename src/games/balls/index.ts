import { phrases } from '../../core/phrase';
import { common } from '../../ui/messages';
import type { GameEntry } from '../../ui/mode';

const say = phrases({
  title: ['Bouncing Balls', 'Pattogó labdák', 'Skákajúce lopty', 'Zıplayan Toplar'],
  playground: ['Playground', 'Játszótér', 'Ihrisko', 'Oyun alanı'],
  fence: ['Fence', 'Kerítés', 'Ohrada', 'Çit'],
  blurb: [
    'Set them loose, watch them hit.',
    'Engedd el őket, és figyeld az ütközéseket.',
    'Pusti ich a sleduj zrážky.',
    'Topları sal, çarpışmalarını izle.',
  ],
});

export const balls: GameEntry = {
  id: 'balls',
  title: say.title,
  blurb: say.blurb,
  accent: { light: '#0d6d8c', dark: '#8fd6f2' },
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  dailyFigure: common.score,
  dailyMode: 'fence',
  formats: () => import(/* webpackChunkName: "balls" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "balls" */ './rules/menu-records'),
  stored: {
    'balls-playground': ['game', 'playground'],
    'balls-view': ['settings', 'playground'],
    'balls-fence': ['game', 'fence'],
    'balls-fence-records': ['records'],
    'balls-classic': ['game', 'classic'],
    'balls-classic-setup': ['settings', 'classic'],
    'balls-pictures': ['pictures'],
  },
  modes: [
    {
      id: 'playground',
      name: say.playground,
      load: () => import(/* webpackChunkName: "balls" */ './panel/playground-mode'),
    },
    {
      id: 'fence',
      name: say.fence,
      load: () => import(/* webpackChunkName: "balls" */ './panel/fence-mode'),
    },
    {
      id: 'classic',
      name: common.classic,
      load: () => import(/* webpackChunkName: "balls" */ './panel/classic-mode'),
    },
  ],
};
