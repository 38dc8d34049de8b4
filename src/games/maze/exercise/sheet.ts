import { say, verbatim } from '../../../core/language/phrase';
import { requirement, type Sheet } from '../../../session/exercise/sheet';
import type { ClassicMode } from '../modes/classic';
import { MAZE_FILE, SOLUTION_FILE } from '../rules/files/write';
import example from '../rules/samples/labirent.txt';
import solution from '../rules/samples/labirent_cozum.txt';
import { scripts } from './scripts';

export const sheet: Sheet<ClassicMode> = {
  origin: say('exercise.origin.maze'),
  summary: say('exercise.summary.maze'),
  parts: [
    {
      title: say('exercise.part.mazeMaze'),
      requirements: [
        requirement('maze-way', scripts.way),
        requirement('maze-random', scripts.random),
        requirement('maze-byHand', scripts.byHand),
      ],
    },
    {
      title: say('exercise.part.mazeSolution'),
      requirements: [
        requirement('maze-solution', scripts.solution),
        requirement('maze-noWay', scripts.noWay),
      ],
    },
  ],
  example: {
    text: say('exercise.example.maze'),
    listings: [
      { title: verbatim(MAZE_FILE), text: example },
      { title: verbatim(SOLUTION_FILE), text: solution },
    ],
  },
  test: { text: say('exercise.testMaze'), command: 'recess-arcade maze test -- python3 main.py' },
  departures: [
    say('exercise.departure.maze.files'),
    say('exercise.departure.maze.solvable'),
    say('exercise.departure.maze.shortest'),
  ],
};
