import { FLUTE, GUITAR, HARP, MUSIC_BOX, ORGAN, PLUCK, REED, UPRIGHT_BASS } from '../instruments';
import { line, section, type Song } from '../score';

const A = section(
  'D C G D D Bm A7 D',
  `a4 - d5 f#5 - e5 | e5 - c5 g4 - . | b4 d5 g5 b5 - g5 | a5 - - f#5 - . |
   a4 - d5 f#5 g5 a5 | b5 - f#5 d5 - b4 | c#5 e5 g5 e5 - c#5 | d5 - - - . .`,
);
const B = section(
  'G D Em Bm G D E7 A',
  `b5 - - a5 g5 d5 | f#5 - a5 d5 - . | g5 - - f#5 e5 b4 | d5 - f#5 b4 - . |
   g4 b4 d5 g5 - b5 | a5 - f#5 d5 e5 f#5 | g#5 - e5 b4 - d5 | c#5 - - a4 . .`,
);
const C = section(
  'Bm F#m G D Em C A A7',
  `f#5 . . b4 . c#5 | c#5 - a4 f#4 - . | g5 . . b4 . d5 | d5 - a4 f#4 - . |
   e5 . g5 b5 . g5 | e5 . g5 c6 - . | a5 e5 c#5 a4 c#5 e5 | g5 - - e5 . .`,
);

/** A walking tune in D major, in six-eight time. */
export const maze: Song = {
  tempo: [76, 96],
  stepsInBeat: 3,
  gain: 0.2,
  form: [A, B, A, C, A, B, C],
  arrangements: [
    {
      lead: FLUTE,
      chords: [HARP, line('1 5 8 3 5 8')],
      bass: [UPRIGHT_BASS, line('1 - . 5 - .')],
      drums: line('w . . h . h'),
    },
    {
      lead: FLUTE,
      chords: [GUITAR, line('. . 358 . . 358')],
      bass: [UPRIGHT_BASS, line('1 - 1 5 - 8')],
      drums: line('k . h w . h'),
    },
    {
      lead: PLUCK,
      chords: [ORGAN, line('15 - - - - -')],
      bass: [UPRIGHT_BASS, line('1 - - 5 - -')],
      drums: line('. . h . . h'),
    },
    {
      lead: REED,
      octave: -1,
      chords: [HARP, line('8 5 3 8 5 3')],
      bass: [UPRIGHT_BASS, line('1 - . 1 - 5')],
      drums: line('k . . w h h'),
    },
    {
      lead: MUSIC_BOX,
      chords: [HARP, line('1 . 5 8 . .')],
      bass: [UPRIGHT_BASS, line('1 - - - - .')],
      drums: line('. . . w . .'),
    },
  ],
  tenseDrums: line('k h h s h k'),
};
