import { phrases } from '../../core/phrase';
import { common } from '../../ui/messages';
import type { GameEntry } from '../../ui/mode';

const say = phrases({
  title: ['Domino Tetris', 'Dominótetrisz', 'Dominový tetris', 'Domino Tetris'],
  blurb: [
    'Stack the blocks and fill the rows.',
    'Rakd a kockákat, töltsd ki a sorokat.',
    'Ukladaj kocky a zapĺňaj riadky.',
    'Taşları diz, satırları doldur.',
  ],
});

export const tetris: GameEntry = {
  id: 'tetris',
  ...say,
  accent: { light: '#6a3fbf', dark: '#cdb0ff' },
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  modes: [
    {
      id: 'classic',
      name: common.classic,
      load: () => import(/* webpackChunkName: "tetris" */ './panel/classic-mode'),
    },
  ],
};
