import { say } from '../../core/phrase';
import type { GameEntry } from '../entry';

export const balls = {
  id: 'balls',
  title: say('balls.title'),
  blurb: say('balls.blurb'),
  accent: { light: '#0d6d8c', dark: '#8fd6f2' },
  load: () => import(/* webpackChunkName: "balls" */ './screens'),
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  dailyFigure: say('common.score'),
  dailyMode: 'fence',
  formats: () => import(/* webpackChunkName: "balls-formats" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "balls-formats" */ './rules/menu-records'),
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
    { id: 'playground', name: say('balls.playground') },
    { id: 'fence', name: say('balls.fence') },
    { id: 'classic', name: say('common.classic') },
  ],
} satisfies GameEntry;
