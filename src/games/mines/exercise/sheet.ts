import { say, verbatim } from '../../../core/language/phrase';
import { requirement, type Sheet } from '../../../session/exercise/sheet';
import type { ClassicMode } from '../modes/classic';
import { scripts } from './scripts';

const turn = (line: string, ...rows: string[]) => ({
  title: verbatim(`> ${line}`),
  text: ['  A B C D', ...rows.map((row, index) => `${index + 1} ${row}`)].join('\n'),
});

export const sheet: Sheet<ClassicMode> = {
  origin: say('exercise.origin.mines'),
  summary: say('exercise.summary.mines'),
  parts: [
    {
      title: say('exercise.part.minesA'),
      requirements: [
        requirement('mines-setup', scripts.setup),
        requirement('mines-random', scripts.random),
        requirement('mines-open', scripts.open),
        requirement('mines-mark', scripts.mark),
        requirement('mines-step', scripts.step),
        requirement('mines-invalid', scripts.invalid),
        requirement('mines-win', scripts.win),
        requirement('mines-loss', scripts.loss),
      ],
    },
    {
      title: say('exercise.part.minesB'),
      requirements: [
        requirement('mines-flood', scripts.flood),
        requirement('mines-floodMarks', scripts.floodMarks),
      ],
    },
    {
      title: say('exercise.part.minesC'),
      requirements: [
        requirement('mines-save', scripts.save),
        requirement('mines-load', scripts.load),
      ],
    },
  ],
  example: {
    text: say('exercise.example.mines'),
    listings: [
      turn('B1, A1!', '! 1 ? ?', '? ? ? ?', '? ? ? ?'),
      turn('D1', '! 1    ', '? 1 1 1', '? ? ? ?'),
      turn('D3', 'b 1    ', '1 1 1 1', '    1 b'),
    ],
  },
  departures: [
    say('exercise.departure.mines.tiles'),
    say('exercise.departure.mines.files'),
    say('exercise.departure.mines.rounding'),
    say('exercise.departure.mines.line'),
  ],
};
