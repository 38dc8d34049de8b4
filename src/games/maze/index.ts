import { say } from '../../core/language/phrase';
import { moveEarlierMazes } from '../../storage/migrations/maze-workshop';
import { modeOf, schoolExercise, type GameEntry } from '../entry';

export const maze = {
  id: 'maze',
  title: say('maze.title'),
  tag: say('maze.tag'),
  blurb: say('maze.blurb'),
  icon: 'maze',
  accent: { light: '#935800', dark: '#f5c878' },
  load: () => import(/* webpackChunkName: "maze" */ './screens'),
  room: () => import(/* webpackChunkName: "room-games" */ './room-screens'),
  worker: () => new Worker(new URL('./worker.ts', import.meta.url)),
  preview: () => import(/* webpackChunkName: "menu" */ './scene/preview'),
  recordName: say('maze.highestLevel'),
  dailyMode: 'walk',
  formerDefault: 'walk',
  formats: () => import(/* webpackChunkName: "maze-formats" */ './rules/formats'),
  menuRecords: () => import(/* webpackChunkName: "maze-formats" */ './rules/menu-records'),
  stickers: () => import(/* webpackChunkName: "maze-formats" */ './rules/stickers'),
  migrate: moveEarlierMazes,
  skins: () => import(/* webpackChunkName: "maze-looks" */ './art/skins'),
  worksheets: () => import(/* webpackChunkName: "maze-worksheets" */ './panel/worksheets'),
  marking: () => import(/* webpackChunkName: "maze-marking" */ './panel/marking/marking'),
  stars: 'maze-journey-progress',
  stored: {
    'maze-journey': ['game', 'journey'],
    'maze-journey-progress': ['records'],
    'maze-walk': ['game', 'walk'],
    'maze-walk-records': ['records'],
    maze: ['maze'],
    'maze:draw': ['drawing'],
    'maze-playback': ['settings'],
    'maze-setup': ['settings'],
    'maze-classic-setup': ['settings', 'classic'],
  },
  modes: [
    { ...modeOf('journey', 'play', say('mode.name.journey')), endsOnSolution: true },
    { ...modeOf('walk', 'play'), reachedFrom: 'journey' },
    {
      ...modeOf('solve', 'tool'),
      door: { name: say('classroom.mazes'), about: say('classroom.aboutMazes') },
    },
    { ...modeOf('make', 'tool'), reachedFrom: 'solve' },
    { ...modeOf('draw', 'tool'), reachedFrom: 'solve' },
    schoolExercise(say('mode.about.maze-classic')),
  ],
} satisfies GameEntry;
