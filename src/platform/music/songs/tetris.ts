import { GUITAR, HARP, MARIMBA, ORGAN, PLUCK, PULSE, ROUND_BASS, SQUARE } from '../instruments';
import { line, section, type Song } from '../score';

const A = section(
  'F#m F#m D E F#m A D C#7',
  `f#4 . c#5 f#4 . e5 c#5 . | a4 b4 c#5 - . f#5 e5 c#5 | d5 . a4 d5 . f#5 e5 d5 | b4 - g#4 - e4 . g#4 . |
   f#4 . c#5 f#4 . e5 f#5 . | a5 - e5 . c#5 e5 a5 g#5 | f#5 . d5 f#5 . a5 f#5 d5 | c#5 - - . e#5 . g#5 .`,
);
const B = section(
  'D E A F#m Bm E A C#7',
  `a5 - - f#5 - - d5 e5 | g#5 - - e5 - - b4 . | c#5 e5 a5 - g#5 a5 e5 c#5 | f#5 - - - . . c#5 . |
   d5 - - f#5 - - b5 a5 | g#5 - - b5 - - e5 . | a5 e5 c#5 e5 a4 . b4 c#5 | g#4 - - - c#5 . . .`,
);
const C = section(
  'Bm F#m Bm F#m D E C#7 C#7',
  `b4 b4 . d5 . b4 f#5 . | a4 a4 . c#5 . a4 f#4 . | b4 b4 . d5 . f#5 b5 . | a5 f#5 . c#5 - - . . |
   d5 . e5 . f#5 . a5 . | e5 . f#5 . g#5 . b5 . | g#5 - e#5 - c#5 - b4 - | g#4 . g#4 . c#5 - . .`,
);
const D = section(
  'A E Bm D A E D E',
  `e5 - - - c#5 - a4 - | b4 - - e5 - - . . | f#5 - - - d5 - b4 - | a4 - - d5 - - . . |
   e5 - - - a5 - c#6 - | b5 - - g#5 - - e5 . | f#5 - a5 - f#5 e5 d5 . | e5 - - - b4 . g#4 .`,
);

/** A driving tune in F sharp minor, for a pocket console. */
export const tetris: Song = {
  tempo: [122, 172],
  stepsInBeat: 2,
  gain: 0.2,
  form: [A, B, A, C, D, A, B, C, D],
  arrangements: [
    {
      lead: SQUARE,
      chords: [GUITAR, line('. 35 . 35 . 35 . 35')],
      bass: [ROUND_BASS, line('1 . 1 8 . 1 5 .')],
      drums: line('k . h . s . h .'),
    },
    {
      lead: PULSE,
      chords: [HARP, line('1 5 8 5 1 5 8 5')],
      bass: [ROUND_BASS, line('1 8 1 8 1 8 5 8')],
      drums: line('k . h k s . h h'),
    },
    {
      lead: PLUCK,
      chords: [ORGAN, line('135 - - - - - - .')],
      bass: [ROUND_BASS, line('1 - . 1 - . 5 -')],
      drums: line('k . . h s . . h'),
    },
    {
      lead: SQUARE,
      chords: [HARP, line('8 5 3 8 5 3 8 5')],
      bass: [ROUND_BASS, line('1 1 . 1 5 . 8 5')],
      drums: line('k h h k s . h . | k h h k s . s s'),
    },
    {
      lead: MARIMBA,
      chords: [GUITAR, line('358 . . 358 . . 358 .')],
      bass: [ROUND_BASS, line('1 - - - 5 - 8 .')],
      drums: line('k . h . w . h .'),
    },
  ],
  tenseDrums: line('k h s h k k s h'),
};
