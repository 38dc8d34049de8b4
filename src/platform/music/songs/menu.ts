import {
  FLUTE,
  GUITAR,
  HARP,
  MARIMBA,
  MUSIC_BOX,
  ORGAN,
  REED,
  UPRIGHT_BASS,
  VIBRAPHONE,
} from '../instruments';
import { line, section, type Song } from '../score';

const A = section(
  'C Em F G C Am G7 C',
  `e5 . g5 e5 a5 g5 - . | e5 - b4 . d5 e5 - . | c5 . f5 c5 a5 f5 - e5 | d5 - - . g4 a4 b4 d5 |
   e5 . g5 e5 c6 g5 - . | a5 - e5 . c5 d5 e5 . | f5 e5 d5 . b4 - d5 . | c5 - - - . . . .`,
);
const B = section(
  'F G Em Am Dm G7 C G',
  `a5 - - g5 f5 . c5 . | b4 d5 g5 - - . . . | g5 - - f5 e5 . b4 . | a4 c5 e5 - - . . . |
   f5 . f5 e5 d5 . a4 . | b4 . d5 . g5 - f5 . | e5 - d5 c5 . e5 g5 . | d5 - - - . . . .`,
);
const C = section(
  'Am Em F C Dm Am D7 G7',
  `. . a4 c5 e5 - c5 . | b4 - g4 - . . . . | . . a4 c5 f5 - a5 . | g5 - e5 - . . . . |
   . d5 f5 a5 - f5 d5 . | . c5 e5 a5 - e5 c5 . | d5 . f#5 . a5 - f#5 d5 | g5 - - . f5 . d5 .`,
);

/** A skipping tune in C major, with a swing. */
export const menu: Song = {
  tempo: [104, 104],
  stepsInBeat: 2,
  swing: 0.28,
  gain: 0.235,
  form: [A, B, A, C, A, B, C],
  arrangements: [
    {
      lead: MARIMBA,
      chords: [GUITAR, line('. . 358 . . . 358 .')],
      bass: [UPRIGHT_BASS, line('1 - . . 5 - . .')],
      drums: line('. . h . . . h h'),
    },
    {
      lead: FLUTE,
      chords: [GUITAR, line('. . 358 . . 35 358 .')],
      bass: [UPRIGHT_BASS, line('1 - 3 - 5 - 3 -')],
      drums: line('k . h . w . h h'),
    },
    {
      lead: MUSIC_BOX,
      chords: [HARP, line('1 5 8 5 3 5 8 .')],
      bass: [UPRIGHT_BASS, line('1 - - - - - 5 -')],
      drums: line('. . . . w . . .'),
    },
    {
      lead: REED,
      octave: -1,
      chords: [GUITAR, line('. 358 . . . 358 . .')],
      bass: [UPRIGHT_BASS, line('1 - . 1 5 - 8 -')],
      drums: line('k . h h s . h .'),
    },
    {
      lead: VIBRAPHONE,
      chords: [ORGAN, line('135 - - - - - - .')],
      bass: [UPRIGHT_BASS, line('1 - - 5 8 - 5 -')],
      drums: line('h . h h w . h .'),
    },
  ],
  tenseDrums: line('k h s h k h s h'),
};
