import {
  FLUTE,
  GUITAR,
  HARP,
  MARIMBA,
  ORGAN,
  PLUCK,
  REED,
  UPRIGHT_BASS,
  VIBRAPHONE,
} from '../instruments';
import { line, section, type Song } from '../score';

const A = section(
  'Gmaj7 Em7 Am7 D7 Bm7 E7 Am7 D7',
  `b4 - - d5 - f#5 - - | e5 - - - . d5 b4 g4 | c5 - - e5 - g5 - - | f#5 - - - . . . . |
   a5 - - f#5 - d5 - b4 | g#4 - b4 - e5 - d5 - | c5 - - a4 - e5 - c5 | d5 - - - . . . .`,
);
const B = section(
  'Cmaj7 Cm Bm7 Em7 Am7 D7 Gmaj7 G7',
  `. e5 g5 b5 - - g5 - | . eb5 g5 a5 - - g5 - | f#5 - - d5 - - a4 b4 | g4 - - - . . . . |
   . c5 e5 a5 - g5 e5 - | . a4 c5 f#5 - e5 c5 - | b4 - - a4 - g4 - - | d5 - - - f5 - . .`,
);
const C = section(
  'Em7 A7 Dmaj7 Bm7 Cmaj7 Bm7 Am7 D7',
  `g5 - . g5 e5 - b4 - | c#5 - - e5 - - . . | f#5 - . f#5 c#5 - a4 - | b4 - - d5 - - . . |
   e5 - - b4 - g4 - e5 | d5 - - a4 - f#4 - d5 | c5 - e5 - g5 - a5 - | f#5 - - - a4 - . .`,
);

/** A lazy bossa nova in G major, for an afternoon by the pond. */
export const billiards: Song = {
  tempo: [100, 120],
  stepsInBeat: 2,
  gain: 0.225,
  form: [A, B, A, C, A, B, C],
  arrangements: [
    {
      lead: VIBRAPHONE,
      chords: [GUITAR, line('357 . . 357 . . 357 . | . . 357 . . 357 . .')],
      bass: [UPRIGHT_BASS, line('1 - - 5 5 - - 1')],
      drums: line('w . h w . h w . | h . w . h w . h'),
    },
    {
      lead: FLUTE,
      chords: [GUITAR, line('357 . 357 . . 357 . . | . 357 . 357 . . 357 .')],
      bass: [UPRIGHT_BASS, line('1 - - 1 5 - - 5')],
      drums: line('k h h w k h w h'),
    },
    {
      lead: MARIMBA,
      chords: [ORGAN, line('357 - - - - - - .')],
      bass: [UPRIGHT_BASS, line('1 - - - 5 - - .')],
      drums: line('h . h w . . h .'),
    },
    {
      lead: REED,
      octave: -1,
      chords: [HARP, line('1 5 7 3 . 5 7 .')],
      bass: [UPRIGHT_BASS, line('1 - - 5 8 - 5 -')],
      drums: line('k . h k w . h .'),
    },
    {
      lead: PLUCK,
      chords: [ORGAN, line('37 - - 35 - - 57 -')],
      bass: [UPRIGHT_BASS, line('1 - - . 5 - - .')],
      drums: line('. . w . . w . h'),
    },
  ],
  tenseDrums: line('k h w k k w h h'),
};
