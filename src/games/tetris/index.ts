import { say } from '../../core/phrase';
import type { GameEntry } from '../../ui/mode';

const modern = (
  [
    'marathon',
    'domino-sprint',
    'domino-attack',
    'tetromino',
    'tetromino-sprint',
    'tetromino-attack',
  ] as const
).map((id) => ({
  id,
  name: say(`tetris.mode.${id}`),
  load: async () =>
    (await import(/* webpackChunkName: "tetris" */ './panel/modern-mode')).modeFor(id),
}));

export const tetris: GameEntry = {
  id: 'tetris',
  title: say('tetris.title'),
  blurb: say('tetris.blurb'),
  accent: { light: '#6a3fbf', dark: '#cdb0ff' },
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  dailyFigure: say('common.score'),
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
      name: say('common.classic'),
      load: () => import(/* webpackChunkName: "tetris" */ './panel/classic-mode'),
    },
  ],
};
