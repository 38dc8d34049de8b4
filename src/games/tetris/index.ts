import { say, type Phrase } from '../../core/phrase';
import { modeOf, schoolExercise, type GameEntry } from '../entry';

const [DOMINOES, TETROMINOES] = [say('tetris.dominoes'), say('tetris.tetrominoes')];

const modern = (
  id: Parameters<typeof modeOf>[0],
  of: Phrase,
  title: 'marathon' | 'sprint' | 'attack',
  link?: Phrase,
) => ({ ...modeOf(id, 'play', link), variant: { of, title: say(`mode.link.${title}`) } });

export const tetris = {
  id: 'tetris',
  title: say('tetris.title'),
  tag: say('tetris.tag'),
  blurb: say('tetris.blurb'),
  icon: 'tetris',
  accent: { light: '#6a3fbf', dark: '#cdb0ff' },
  load: () => import(/* webpackChunkName: "tetris" */ './screens'),
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  dailyFigure: say('common.score'),
  dailyMode: 'domino-attack',
  formats: () => import(/* webpackChunkName: "tetris-formats" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "tetris-formats" */ './rules/menu-records'),
  stickers: () => import(/* webpackChunkName: "tetris-formats" */ './rules/stickers'),
  stored: {
    'tetris-game': ['game'],
    'tetris-records': ['records'],
    'tetris-replays': ['replays'],
    'tetris-keys': ['settings'],
    'tetris-handling': ['settings'],
    'tetris-classic-setup': ['settings', 'classic'],
  },
  modes: [
    modern('marathon', DOMINOES, 'marathon', say('mode.link.marathon')),
    modern('domino-sprint', DOMINOES, 'sprint', say('mode.link.sprint')),
    modern('domino-attack', DOMINOES, 'attack'),
    modern('tetromino', TETROMINOES, 'marathon', say('mode.link.tetromino')),
    modern('tetromino-sprint', TETROMINOES, 'sprint'),
    modern('tetromino-attack', TETROMINOES, 'attack'),
    schoolExercise(say('mode.about.tetris-classic')),
  ],
} satisfies GameEntry;
