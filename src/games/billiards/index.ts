import { say } from '../../core/phrase';
import type { GameEntry } from '../../ui/mode';

export const billiards: GameEntry = {
  id: 'billiards',
  title: say('billiards.title'),
  blurb: say('billiards.blurb'),
  accent: { light: '#1d713d', dark: '#9be0a8' },
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  recordName: say('billiards.stars'),
  dailyFigure: say('billiards.shotsAndPar'),
  dailyMode: 'puzzles',
  formats: () => import(/* webpackChunkName: "billiards" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "billiards" */ './rules/menu-records'),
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
    {
      id: 'puzzles',
      name: say('billiards.puzzles'),
      load: () => import(/* webpackChunkName: "billiards" */ './panel/puzzle-mode'),
    },
    {
      id: 'match',
      name: say('billiards.match'),
      load: () => import(/* webpackChunkName: "billiards" */ './panel/match-mode'),
    },
    {
      id: 'free',
      name: say('billiards.free'),
      load: () => import(/* webpackChunkName: "billiards" */ './panel/free-mode'),
    },
    {
      id: 'editor',
      name: say('billiards.editor'),
      load: () => import(/* webpackChunkName: "billiards" */ './panel/editor-mode'),
    },

    {
      id: 'classic',
      name: say('common.classic'),
      load: () => import(/* webpackChunkName: "billiards" */ './panel/classic-mode'),
    },
  ],
};
