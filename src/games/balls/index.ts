import { say } from '../../core/phrase';
import { modeOf, schoolExercise, type GameEntry } from '../entry';

export const balls = {
  id: 'balls',
  title: say('balls.title'),
  tag: say('balls.tag'),
  blurb: say('balls.blurb'),
  icon: 'balls',
  accent: { light: '#0d6d8c', dark: '#8fd6f2' },
  load: () => import(/* webpackChunkName: "balls" */ './screens'),
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  dailyFigure: say('common.score'),
  dailyMode: 'fence',
  formats: () => import(/* webpackChunkName: "balls-formats" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "balls-formats" */ './rules/menu-records'),
  stickers: () => import(/* webpackChunkName: "balls-formats" */ './rules/stickers'),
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
    modeOf('playground', 'learn', say('mode.name.playground')),
    modeOf('fence', 'play', say('mode.name.fence')),
    schoolExercise(say('mode.about.balls-classic')),
  ],
} satisfies GameEntry;
