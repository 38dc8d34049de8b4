import { say, type Phrase } from '../../core/language/phrase';
import { modeOf, schoolExercise, type GameEntry } from '../entry';

const DOMINOES = say('tetris.dominoes');
const TETROMINOES = say('tetris.tetrominoes');

const GROUPS = {
  marathon: 'play',
  sprint: 'play',
  attack: 'play',
  dig: 'play',
  versus: 'together',
  practice: 'learn',
} as const;

const modern = (
  id: Parameters<typeof modeOf>[0],
  of: Phrase,
  title: keyof typeof GROUPS,
  link?: Phrase,
) => ({ ...modeOf(id, GROUPS[title], link), variant: { of, title: say(`mode.link.${title}`) } });

export const tetris = {
  id: 'tetris',
  title: say('tetris.title'),
  tag: say('tetris.tag'),
  blurb: say('tetris.blurb'),
  icon: 'tetris',
  accent: { light: '#6a3fbf', dark: '#cdb0ff' },
  load: () => import(/* webpackChunkName: "tetris" */ './screens'),
  room: () => import(/* webpackChunkName: "room-games" */ './room-screens'),
  worker: () => new Worker(new URL('./worker.ts', import.meta.url)),
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  dailyFigure: say('common.score'),
  dailyMode: 'domino-attack',
  formats: async () => ({
    ...(await import(/* webpackChunkName: "tetris-formats" */ './rules/solo/formats')),
    ...(await import(/* webpackChunkName: "tetris-formats" */ './rules/input/formats')),
    ...(await import(/* webpackChunkName: "tetris-more-formats" */ './rules/versus/formats')),
    ...(await import(/* webpackChunkName: "tetris-more-formats" */ './rules/practice/formats')),
  }),
  menuRecords: () => import(/* webpackChunkName: "tetris-formats" */ './rules/menu-records'),
  stickers: () => import(/* webpackChunkName: "tetris-formats" */ './rules/stickers'),
  skins: () => import(/* webpackChunkName: "tetris-looks" */ './art/skins'),
  stars: 'tetris-set-ups',
  stored: {
    'tetris-game': ['game'],
    'tetris-records': ['records'],
    'tetris-replays': ['replays'],
    'tetris-match': ['game'],
    'tetris-ladder': ['records'],
    'tetris-last-match': ['replays'],
    'tetris-seating': ['settings'],
    'tetris-practice': ['game'],
    'tetris-set-ups': ['records'],
    'tetris-coaching': ['settings'],
    'tetris-keys': ['settings'],
    'tetris-handling': ['settings'],
    'tetris-classic-setup': ['settings', 'classic'],
  },
  modes: [
    modern('marathon', DOMINOES, 'marathon', say('mode.link.marathon')),
    modern('domino-sprint', DOMINOES, 'sprint'),
    modern('domino-attack', DOMINOES, 'attack'),
    modern('dig', DOMINOES, 'dig'),
    modern('versus', DOMINOES, 'versus', say('mode.link.versus')),
    modern('practice', DOMINOES, 'practice'),
    modern('tetromino', TETROMINOES, 'marathon', say('mode.link.tetromino')),
    modern('tetromino-sprint', TETROMINOES, 'sprint'),
    modern('tetromino-attack', TETROMINOES, 'attack'),
    modern('tetromino-dig', TETROMINOES, 'dig'),
    modern('tetromino-versus', TETROMINOES, 'versus'),
    modern('tetromino-practice', TETROMINOES, 'practice'),
    { ...schoolExercise(say('mode.about.tetris-classic')), leavesAtOnce: true },
  ],
} satisfies GameEntry;
