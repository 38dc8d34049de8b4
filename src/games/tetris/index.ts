import { say } from '../../core/phrase';
import type { GameEntry } from '../entry';

const MODERN = [
  'marathon',
  'domino-sprint',
  'domino-attack',
  'tetromino',
  'tetromino-sprint',
  'tetromino-attack',
] as const;

export const tetris = {
  id: 'tetris',
  title: say('tetris.title'),
  blurb: say('tetris.blurb'),
  accent: { light: '#6a3fbf', dark: '#cdb0ff' },
  load: () => import(/* webpackChunkName: "tetris" */ './screens'),
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  dailyFigure: say('common.score'),
  dailyMode: 'domino-attack',
  formats: () => import(/* webpackChunkName: "tetris-formats" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "tetris-formats" */ './rules/menu-records'),
  stored: {
    'tetris-game': ['game'],
    'tetris-records': ['records'],
    'tetris-replays': ['replays'],
    'tetris-keys': ['settings'],
    'tetris-handling': ['settings'],
    'tetris-classic-setup': ['settings', 'classic'],
  },
  modes: [
    ...MODERN.map((id) => ({ id, name: say(`tetris.mode.${id}`) })),
    { id: 'classic', name: say('common.classic') },
  ],
} satisfies GameEntry;
