import { say } from '../../core/phrase';
import type { GameEntry } from '../../ui/mode';

export const balls: GameEntry = {
  id: 'balls',
  title: say('balls.title'),
  blurb: say('balls.blurb'),
  accent: { light: '#0d6d8c', dark: '#8fd6f2' },
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  dailyFigure: say('common.score'),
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
      name: say('balls.playground'),
      load: () => import(/* webpackChunkName: "balls" */ './panel/playground-mode'),
    },
    {
      id: 'fence',
      name: say('balls.fence'),
      load: () => import(/* webpackChunkName: "balls" */ './panel/fence-mode'),
    },
    {
      id: 'classic',
      name: say('common.classic'),
      load: () => import(/* webpackChunkName: "balls" */ './panel/classic-mode'),
    },
  ],
};
