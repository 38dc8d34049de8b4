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

const names = phrases({
  marathon: ['Domino Marathon', 'Dominómaraton', 'Domino maratón', 'Domino Maraton'],
  'domino-sprint': ['Domino Sprint', 'Dominósprint', 'Domino šprint', 'Domino Depar'],
  'domino-attack': ['Domino 2 min', 'Dominó 2 perc', 'Domino 2 min', 'Domino 2 dk'],
  tetromino: ['Tetromino', 'Tetrominó', 'Tetromino', 'Tetromino'],
  'tetromino-sprint': [
    'Tetromino Sprint',
    'Tetrominósprint',
    'Tetromino šprint',
    'Tetromino Depar',
  ],
  'tetromino-attack': ['Tetromino 2 min', 'Tetrominó 2 perc', 'Tetromino 2 min', 'Tetromino 2 dk'],
});

const modern = (Object.keys(names) as (keyof typeof names)[]).map((id) => ({
  id,
  name: names[id],
  load: async () =>
    (await import(/* webpackChunkName: "tetris" */ './panel/modern-mode')).modeFor(id),
}));

export const tetris: GameEntry = {
  id: 'tetris',
  title: say.title,
  blurb: say.blurb,
  accent: { light: '#6a3fbf', dark: '#cdb0ff' },
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  dailyFigure: common.score,
  dailyMode: 'domino-attack',
  formats: () => import(/* webpackChunkName: "tetris" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "tetris" */ './rules/menu-records'),
  stored: {
    'tetris-game': ['game'],
    'tetris-records': ['records'],
    'tetris-replays': ['replays'],
    'tetris-keys': ['settings'],
    'tetris-handling': ['settings'],
    'tetris-classic-setup': ['settings', 'classic'],
  },
  modes: [
    ...modern,
    {
      id: 'classic',
      name: common.classic,
      load: () => import(/* webpackChunkName: "tetris" */ './panel/classic-mode'),
    },
  ],
};
