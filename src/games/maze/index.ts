import { phrases } from '../../core/phrase';
import { common } from '../../ui/messages';
import type { GameEntry } from '../../ui/mode';

const say = phrases({
  title: ['Maze', 'Labirintus', 'Bludisko', 'Labirent'],
  walk: ['Walk', 'Séta', 'Prechádzka', 'Yürü'],
  solve: ['Solve', 'Megoldás', 'Riešenie', 'Çöz'],
  make: ['Make', 'Készítés', 'Výroba', 'Üret'],
  draw: ['Draw', 'Rajzolás', 'Kreslenie', 'Çiz'],
  blurb: [
    'Find the way from corner to corner.',
    'Találd meg az utat saroktól sarokig.',
    'Nájdi cestu z rohu do rohu.',
    'Köşeden köşeye yolu bul.',
  ],
});

export const maze: GameEntry = {
  id: 'maze',
  title: say.title,
  blurb: say.blurb,
  accent: { light: '#935800', dark: '#f5c878' },
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  recordName: common.level,
  dailyMode: 'walk',
  formats: () => import(/* webpackChunkName: "maze" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "maze" */ './rules/menu-records'),
  stored: {
    'maze-walk': ['game', 'walk'],
    'maze-walk-records': ['records'],
    maze: ['maze'],
    'maze:draw': ['drawing'],
    'maze-playback': ['settings'],
    'maze-setup': ['settings'],
    'maze-classic-setup': ['settings', 'classic'],
  },
  modes: [
    {
      id: 'walk',
      name: say.walk,
      load: () => import(/* webpackChunkName: "maze" */ './panel/walk-mode'),
    },
    {
      id: 'solve',
      name: say.solve,
      load: () => import(/* webpackChunkName: "maze" */ './panel/solve-mode'),
    },
    {
      id: 'make',
      name: say.make,
      load: () => import(/* webpackChunkName: "maze" */ './panel/make-mode'),
    },
    {
      id: 'draw',
      name: say.draw,
      load: () => import(/* webpackChunkName: "maze" */ './panel/draw-mode'),
    },
    {
      id: 'classic',
      name: common.classic,
      load: () => import(/* webpackChunkName: "maze" */ './panel/classic-mode'),
    },
  ],
};
