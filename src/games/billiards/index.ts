import { say } from '../../core/phrase';
import { modeOf, schoolExercise, type GameEntry } from '../entry';

export const billiards = {
  id: 'billiards',
  title: say('billiards.title'),
  tag: say('billiards.tag'),
  blurb: say('billiards.blurb'),
  icon: 'billiards',
  accent: { light: '#1d713d', dark: '#9be0a8' },
  load: () => import(/* webpackChunkName: "billiards" */ './screens'),
  loadMore: () => import(/* webpackChunkName: "billiards-more" */ './more-screens'),
  worker: () => new Worker(new URL('./worker.ts', import.meta.url)),
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  recordName: say('billiards.stars'),
  dailyFigure: say('billiards.shotsAndPar'),
  dailyMode: 'puzzles',
  formats: () => import(/* webpackChunkName: "billiards-formats" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "billiards-formats" */ './rules/menu-records'),
  stickers: () => import(/* webpackChunkName: "billiards-formats" */ './rules/stickers'),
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
    modeOf('puzzles', 'play', say('mode.name.puzzles')),
    modeOf('match', 'together', say('mode.name.match')),
    modeOf('free', 'learn', say('mode.name.free')),
    modeOf('editor', 'learn'),
    schoolExercise(say('mode.about.billiards-classic')),
  ],
} satisfies GameEntry;
