import { phrases } from '../../core/phrase';
import { common } from '../../ui/messages';
import type { GameEntry } from '../../ui/mode';

const say = phrases({
  title: ['Bouncing Balls', 'Pattogó labdák', 'Skákajúce lopty', 'Zıplayan Toplar'],
  blurb: [
    'Set them loose, watch them hit.',
    'Engedd el őket, és figyeld az ütközéseket.',
    'Pusti ich a sleduj zrážky.',
    'Topları sal, çarpışmalarını izle.',
  ],
});

export const balls: GameEntry = {
  id: 'balls',
  ...say,
  accent: { light: '#0d6d8c', dark: '#8fd6f2' },
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  modes: [
    {
      id: 'classic',
      name: common.classic,
      load: () => import(/* webpackChunkName: "balls" */ './panel/classic-mode'),
    },
  ],
};
