import { phrases } from '../../core/phrase';
import { common } from '../../ui/messages';
import type { GameEntry } from '../../ui/mode';

const say = phrases({
  title: ['Maze', 'Labirintus', 'Bludisko', 'Labirent'],
  blurb: [
    'Find the way from corner to corner.',
    'Találd meg az utat saroktól sarokig.',
    'Nájdi cestu z rohu do rohu.',
    'Köşeden köşeye yolu bul.',
  ],
});

export const maze: GameEntry = {
  id: 'maze',
  ...say,
  accent: { light: '#935800', dark: '#f5c878' },
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  modes: [
    {
      id: 'classic',
      name: common.classic,
      load: () => import(/* webpackChunkName: "maze" */ './panel/classic-mode'),
    },
  ],
};
