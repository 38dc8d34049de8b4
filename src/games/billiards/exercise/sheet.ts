import { say, verbatim } from '../../../core/language/phrase';
import { requirement, type Sheet } from '../../../session/exercise/sheet';
import type { ClassicMode } from '../modes/classic';
import { scripts, TABLE_FILE } from './scripts';

export const sheet: Sheet<ClassicMode> = {
  origin: say('exercise.origin.billiards'),
  summary: say('exercise.summary.billiards'),
  parts: [
    {
      title: say('exercise.part.billiardsTable'),
      requirements: [
        requirement('billiards-file', scripts.file),
        requirement('billiards-make', scripts.make),
      ],
    },
    {
      title: say('exercise.part.billiardsTurtles'),
      requirements: [
        requirement('billiards-aim', scripts.aim),
        requirement('billiards-travel', scripts.travel),
        requirement('billiards-bounce', scripts.bounce),
        requirement('billiards-several', scripts.several),
        requirement('billiards-escape', scripts.escape),
      ],
    },
  ],
  example: {
    text: say('exercise.example.billiards'),
    listings: [{ title: verbatim('OBD.TXT'), text: TABLE_FILE }],
  },
  departures: [
    say('exercise.departure.billiards.file'),
    say('exercise.departure.billiards.axes'),
    say('exercise.departure.billiards.wall'),
    say('exercise.departure.billiards.input'),
  ],
};
