import { phrases } from '../../core/phrase';
import { common } from '../../ui/messages';
import type { GameEntry } from '../../ui/mode';

const say = phrases({
  title: ['Turtle Billiards', 'Teknősbiliárd', 'Korytnačí biliard', 'Kaplumbağa Bilardo'],
  puzzles: ['Puzzles', 'Feladványok', 'Hlavolamy', 'Bulmacalar'],
  match: ['Match', 'Mérkőzés', 'Zápas', 'Maç'],
  free: ['Free table', 'Szabad asztal', 'Voľný stôl', 'Serbest masa'],
  editor: ['Editor', 'Szerkesztő', 'Editor', 'Düzenleyici'],
  stars: ['Stars', 'Csillagok', 'Hviezdy', 'Yıldızlar'],
  shotsAndPar: ['Shots/par', 'Lövés/norma', 'Strely/par', 'Atış/hedef'],
  blurb: [
    'Pull a turtle back and let it go.',
    'Húzd hátra a teknőst, és engedd el.',
    'Potiahni korytnačku a pusti ju.',
    'Kaplumbağayı geri çek ve bırak.',
  ],
});

export const billiards: GameEntry = {
  id: 'billiards',
  title: say.title,
  blurb: say.blurb,
  accent: { light: '#1d713d', dark: '#9be0a8' },
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  recordName: say.stars,
  dailyFigure: say.shotsAndPar,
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
      name: say.puzzles,
      load: () => import(/* webpackChunkName: "billiards" */ './panel/puzzle-mode'),
    },
    {
      id: 'match',
      name: say.match,
      load: () => import(/* webpackChunkName: "billiards" */ './panel/match-mode'),
    },
    {
      id: 'free',
      name: say.free,
      load: () => import(/* webpackChunkName: "billiards" */ './panel/free-mode'),
    },
    {
      id: 'editor',
      name: say.editor,
      load: () => import(/* webpackChunkName: "billiards" */ './panel/editor-mode'),
    },

    {
      id: 'classic',
      name: common.classic,
      load: () => import(/* webpackChunkName: "billiards" */ './panel/classic-mode'),
    },
  ],
};
