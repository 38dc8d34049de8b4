import { say } from '../../core/language/phrase';
import { modeOf, schoolExercise, type GameEntry } from '../entry';

export const mines = {
  id: 'mines',
  title: say('mines.title'),
  tag: say('mines.tag'),
  blurb: say('mines.blurb'),
  icon: 'mines',
  accent: { light: '#b93a26', dark: '#ffa58f' },
  load: () => import(/* webpackChunkName: "mines" */ './screens'),
  room: () => import(/* webpackChunkName: "room-games" */ './room-screens'),
  worker: () => new Worker(new URL('./worker.ts', import.meta.url)),
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  dailyMode: 'modern',
  formats: async () => ({
    ...(await import(/* webpackChunkName: "mines-formats" */ './rules/formats')),
    ...(await import(/* webpackChunkName: "mines-school-formats" */ './rules/school/formats')),
  }),
  menuRecords: () => import(/* webpackChunkName: "mines-formats" */ './rules/menu-records'),
  stickers: () => import(/* webpackChunkName: "mines-formats" */ './rules/stickers'),
  skins: () => import(/* webpackChunkName: "mines-looks" */ './art/skins'),
  stars: 'mines-lessons',
  stored: {
    'mines-game': ['game', 'modern'],
    'mines-classic': ['game', 'classic'],
    'mines-setup': ['settings', 'modern'],
    'mines-classic-setup': ['settings', 'classic'],
    'mines-slots': ['saves', 'classic'],
    'mines-controls': ['settings'],
    'mines-school': ['game', 'school'],
    'mines-school-offered': ['settings', 'school'],
    'mines-lessons': ['records', 'school'],
    'mines-drills': ['records', 'school'],
    'mines-position': ['drawing', 'analyse'],
    'mines-records': ['records'],
    'mines-history': ['replays'],
  },
  modes: [
    modeOf('modern', 'play', say('mode.name.modern')),
    { ...modeOf('school', 'learn', say('mode.link.school')), endsOnSolution: true },
    {
      ...modeOf('analyse', 'tool'),
      door: { name: say('classroom.analyser'), about: say('mode.about.analyse') },
    },
    schoolExercise(say('mode.about.mines-classic')),
  ],
} satisfies GameEntry;
