import { say } from '../../../core/language/phrase';
import { requirement, type Sheet } from '../../../session/exercise/sheet';
import type { ClassicMode } from '../modes/classic';
import { scripts } from './scripts';

const well = (...rows: string[]) => rows.map((row) => `|${row}|`).join('\n');

export const sheet: Sheet<ClassicMode> = {
  origin: say('exercise.origin.tetris'),
  summary: say('exercise.summary.tetris'),
  parts: [
    {
      title: say('exercise.part.tetrisPlay'),
      requirements: [
        requirement('tetris-well', scripts.well),
        requirement('tetris-keys', scripts.keys),
        requirement('tetris-turn', scripts.turn),
        requirement('tetris-drop', scripts.drop),
        requirement('tetris-rows', scripts.rows),
        requirement('tetris-newPiece', scripts.newPiece),
        requirement('tetris-end', scripts.end),
        requirement('tetris-escape', scripts.escape),
      ],
    },
    {
      title: say('exercise.part.tetrisProgram'),
      requirements: [
        requirement('tetris-screen', scripts.screen),
        requirement('tetris-object', scripts.object),
      ],
    },
  ],
  example: {
    text: say('exercise.example.tetris'),
    listings: [
      {
        title: say('exercise.listing.falling'),
        text: well('.....33', '.......', '11..44.', '112244.'),
      },
      {
        title: say('exercise.listing.turned'),
        text: well('......3', '......3', '11..44.', '112244.'),
      },
      {
        title: say('exercise.listing.landed'),
        text: well('.......', '.......', '.......', '11..443'),
      },
    ],
  },
  departures: [
    say('exercise.departure.tetris.settings'),
    say('exercise.departure.tetris.look'),
    say('exercise.departure.tetris.extras'),
    say('exercise.departure.tetris.code'),
  ],
};
