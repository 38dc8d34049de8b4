import { say, verbatim } from '../../../core/language/phrase';
import { requirement, type Sheet } from '../../../session/exercise/sheet';
import type { ClassicMode } from '../modes/classic';
import { scripts } from './scripts';

export const sheet: Sheet<ClassicMode> = {
  origin: say('exercise.origin.balls'),
  summary: say('exercise.summary.balls'),
  parts: [
    {
      title: say('exercise.part.ballsMove'),
      marks: 5,
      requirements: [
        requirement('balls-move', scripts.move),
        requirement('balls-border', scripts.border),
        requirement('balls-pictures', scripts.pictures),
      ],
    },
    {
      title: say('exercise.part.ballsHit'),
      marks: 10,
      requirements: [
        requirement('balls-hit', scripts.hit),
        requirement('balls-boxes', scripts.boxes),
      ],
    },
    {
      title: say('exercise.part.ballsDesign'),
      marks: 5,
      requirements: [requirement('balls-objects', scripts.objects)],
    },
  ],
  example: {
    text: say('exercise.example.balls'),
    listings: [
      { title: verbatim('A'), text: 'x: 100…168\ny:  40…108' },
      { title: verbatim('B'), text: 'x: 160…228\ny:  70…138' },
      { title: verbatim('A ∩ B'), text: 'x: 160…168\ny:  70…108' },
    ],
  },
  departures: [
    say('exercise.departure.balls.more'),
    say('exercise.departure.balls.speed'),
    say('exercise.departure.balls.window'),
    say('exercise.departure.balls.code'),
  ],
};
